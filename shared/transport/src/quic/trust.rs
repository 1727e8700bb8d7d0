//! Certificate verification by pinned key. There are no certificate authorities: a peer is identified
//! by its public key, and the handshake's signature proves that it holds the private key.

use std::sync::{Arc, OnceLock};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{CertificateError, DigitallySignedStruct, DistinguishedName, Error, SignatureScheme};

use super::fingerprint::Fingerprint;

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but it is light to build")]
pub(super) fn crypto_provider() -> Arc<CryptoProvider> {
    // X25519 only. Handshakes run on the thread that runs ticks, and P-384 takes ten times as long.
    let kx_groups = vec![rustls::crypto::ring::kx_group::X25519];
    Arc::new(CryptoProvider { kx_groups, ..rustls::crypto::ring::default_provider() })
}

fn fingerprint(certificate: &CertificateDer) -> Result<Fingerprint, Error> {
    Ok(Fingerprint::of(&ParsedCertificate::try_from(certificate)?.subject_public_key_info()))
}

/// The key that the other end has proved that it holds, if it presented one.
pub fn peer_fingerprint(connection: &quinn::Connection) -> Option<Fingerprint> {
    let chain = connection.peer_identity()?.downcast::<Vec<CertificateDer>>().ok()?;
    fingerprint(chain.first()?).ok()
}

/// The methods that rustls's two verifier traits have in common.
macro_rules! verify_signatures {
    () => {
        fn verify_tls12_signature(
            &self,
            _message: &[u8],
            _certificate: &CertificateDer,
            _signature: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            Err(rustls::PeerIncompatible::Tls13RequiredForQuic.into())
        }

        fn verify_tls13_signature(
            &self,
            message: &[u8],
            certificate: &CertificateDer,
            signature: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            let algorithms = crypto_provider().signature_verification_algorithms;
            rustls::crypto::verify_tls13_signature(message, certificate, signature, &algorithms)
        }
    };
}

/// A client's check of the server's key, for one handshake. With the wrong key the handshake fails,
/// before the client has revealed its identity or its password.
#[derive(Debug)]
pub struct ServerTrust {
    expected: Option<Fingerprint>,
    unexpected: OnceLock<Fingerprint>,
}

impl ServerTrust {
    /// With `None`, any key is accepted.
    pub fn expecting(expected: Option<Fingerprint>) -> Arc<ServerTrust> {
        Arc::new(ServerTrust { expected, unexpected: OnceLock::new() })
    }

    /// The key that was presented and refused, if that is why the handshake failed.
    pub fn unexpected(&self) -> Option<Fingerprint> {
        self.unexpected.get().copied()
    }
}

impl ServerCertVerifier for ServerTrust {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        _intermediates: &[CertificateDer],
        _name: &ServerName,
        _ocsp: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let presented = fingerprint(certificate)?;
        if self.expected.is_some_and(|expected| expected != presented) {
            self.unexpected.get_or_init(|| presented);
            return Err(CertificateError::ApplicationVerificationFailure.into());
        }
        Ok(ServerCertVerified::assertion())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    verify_signatures!();
}

/// The server's check of a client's key. Any key is accepted, and so is none.
#[derive(Debug)]
pub(super) struct AcceptAnyClient;

impl ClientCertVerifier for AcceptAnyClient {
    fn client_auth_mandatory(&self) -> bool {
        false
    }

    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        certificate: &CertificateDer,
        _intermediates: &[CertificateDer],
        _now: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        fingerprint(certificate).map(|_| ClientCertVerified::assertion())
    }

    /// Pilots use the first. Firefox presents no key, but gives up unless it knows one of these.
    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519, SignatureScheme::ECDSA_NISTP256_SHA256]
    }

    verify_signatures!();
}
