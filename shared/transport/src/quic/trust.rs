//! Who is believed. There are no authorities: a peer is its key, and the handshake's signature
//! proves that it holds that key.

use std::sync::{Arc, OnceLock};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{CertificateError, DigitallySignedStruct, DistinguishedName, Error, SignatureScheme};

use super::Fingerprint;

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but it is light to build")]
pub(super) fn provider() -> Arc<CryptoProvider> {
    // A handshake runs on the tick's thread, where one on P-384 would take ten times as long.
    let kx_groups = vec![rustls::crypto::ring::kx_group::X25519];
    Arc::new(CryptoProvider { kx_groups, ..rustls::crypto::ring::default_provider() })
}

fn fingerprint(certificate: &CertificateDer) -> Result<Fingerprint, Error> {
    Ok(Fingerprint::of(&ParsedCertificate::try_from(certificate)?.subject_public_key_info()))
}

/// The key that the other end has proved to hold, if it showed one.
pub fn peer_fingerprint(connection: &quinn::Connection) -> Option<Fingerprint> {
    let chain = connection.peer_identity()?.downcast::<Vec<CertificateDer>>().ok()?;
    fingerprint(chain.first()?).ok()
}

/// The part that rustls asks of both kinds of verifier alike.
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
            let algorithms = provider().signature_verification_algorithms;
            rustls::crypto::verify_tls13_signature(message, certificate, signature, &algorithms)
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            vec![SignatureScheme::ED25519]
        }
    };
}

/// A pilot's view of one server, for one handshake. With the wrong key the handshake fails, before
/// the pilot has shown its identity or its password.
#[derive(Debug)]
pub struct ServerTrust {
    expected: Option<Fingerprint>,
    unexpected: OnceLock<Fingerprint>,
}

impl ServerTrust {
    /// With `None`, any key is taken.
    pub fn expecting(expected: Option<Fingerprint>) -> Arc<ServerTrust> {
        Arc::new(ServerTrust { expected, unexpected: OnceLock::new() })
    }

    /// The key that was shown and refused, if that is why the handshake failed.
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
        let shown = fingerprint(certificate)?;
        if self.expected.is_some_and(|expected| expected != shown) {
            self.unexpected.get_or_init(|| shown);
            return Err(CertificateError::ApplicationVerificationFailure.into());
        }
        Ok(ServerCertVerified::assertion())
    }

    verify_signatures!();
}

/// Anyone may fly, with any key or none.
#[derive(Debug)]
pub(super) struct AnyPilot;

impl ClientCertVerifier for AnyPilot {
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

    verify_signatures!();
}
