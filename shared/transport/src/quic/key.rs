//! The Ed25519 private keys that are the identities of servers and pilots.

use std::path::Path;
use std::sync::Arc;

use rcgen::{CertificateParams, KeyPair, PublicKeyData, SigningKey};
use ring::{hmac, signature};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use serde::{Deserialize, Serialize};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::data_file::DataFile;

use super::fingerprint::Fingerprint;
use super::trust::crypto_provider;

/// Peers are identified by their keys, so every certificate has this one name.
pub const SERVER_NAME: &str = "tallyho";

/// What comes before the 32 bytes of an Ed25519 key in its SubjectPublicKeyInfo (RFC 8410).
const KEY_INFO_PREFIX: &[u8] = b"\x30\x2a\x30\x05\x06\x03\x2b\x65\x70\x03\x21\x00";

/// The public half of a [`Key`].
pub struct PublicKey(pub [u8; 32]);

impl PublicKey {
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&[KEY_INFO_PREFIX, &self.0].concat())
    }

    pub fn has_signed(&self, message: &[u8], signature: &[[u8; 32]; 2]) -> bool {
        let key = signature::UnparsedPublicKey::new(&signature::ED25519, &self.0);
        key.verify(message, signature.as_flattened()).is_ok()
    }
}

/// A private key, as its file stores it. TLS also needs a certificate, which each run makes anew.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Key {
    version: u32,
    #[serde(with = "pem")]
    private_key: KeyPair,
}

impl DataFile for Key {
    const VERSION: u32 = 1;
    const IF_DAMAGED: Option<&str> = Some(
        "restore the file from a backup; if there is none, move it aside to get a new key, which a \
         server's pilots must accept anew, and with which a pilot's statistics start from zero",
    );
}

impl Key {
    pub fn generate() -> Key {
        let pair = KeyPair::generate_for(&rcgen::PKCS_ED25519).expect("the system has randomness");
        Key { version: Key::VERSION, private_key: pair }
    }

    /// Creates the file if there is none. A file that cannot be read is an error, and is not replaced.
    pub fn load_or_create(path: &Path) -> Result<Key, StorageError> {
        if let Some(key) = storage::read(path)? {
            return Ok(key);
        }
        // Two programs that start together must end up with the same key.
        let _lock = storage::lock(path)?;
        if let Some(key) = storage::read(path)? {
            return Ok(key);
        }
        let key = Key::generate();
        storage::write(path, "A private key of Tallyho's. Keep it, and show it to nobody.", &key)?;
        Ok(key)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.private_key.subject_public_key_info())
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.private_key.der_bytes().try_into().expect("an Ed25519 key has 32 bytes"))
    }

    /// TLS signs with this key too, so the message must begin with words that name its purpose.
    pub fn sign(&self, message: &[u8]) -> [[u8; 32]; 2] {
        let signature = self.private_key.sign(message).expect("Ed25519 signs anything");
        signature.as_chunks().0.try_into().expect("an Ed25519 signature has 64 bytes")
    }

    /// The root of every secret that must outlast the process.
    pub fn secret(&self) -> hmac::Key {
        hmac::Key::new(hmac::HMAC_SHA256, self.private_key.serialized_der())
    }

    /// Presents a self-signed certificate for this key.
    pub(super) fn certificate_resolver(&self) -> Arc<SingleCertAndKey> {
        let certificate = CertificateParams::new([SERVER_NAME.to_owned()])
            .and_then(|params| params.self_signed(&self.private_key))
            .expect("a key can sign its own certificate");
        let private = PrivatePkcs8KeyDer::from(self.private_key.serialize_der());
        let chain = vec![certificate.der().clone()];
        let certified = CertifiedKey::from_der(chain, private.into(), &crypto_provider())
            .expect("rustls takes the keys that rcgen does");
        Arc::new(certified.into())
    }

    /// Derives the secrets for stateless resets and connection ids from this key, so that they outlast
    /// the process. A restarted server can then tell its old clients at once that their connections
    /// are gone, and they need not wait for a timeout.
    pub(super) fn endpoint_config(&self) -> quinn::EndpointConfig {
        let secret = self.secret();
        let reset_key = hmac::Key::new(hmac::HMAC_SHA256, hmac::sign(&secret, b"reset").as_ref());
        let id_secret = hmac::sign(&secret, b"connection ids");
        let id_key = u64::from_le_bytes(std::array::from_fn(|index| id_secret.as_ref()[index]));
        let mut config = quinn::EndpointConfig::new(Arc::new(reset_key));
        config.cid_generator(move || {
            Box::new(quinn_proto::HashedConnectionIdGenerator::from_key(id_key))
        });
        config
    }
}

/// Stores a key pair as PEM text.
mod pem {
    use rcgen::KeyPair;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(pair: &KeyPair, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&pair.serialize_pem())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<KeyPair, D::Error> {
        let pair = KeyPair::from_pem(&String::deserialize(deserializer)?).ok();
        pair.filter(|pair| pair.is_compatible(&rcgen::PKCS_ED25519))
            .ok_or_else(|| D::Error::custom("the key is damaged"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_half_has_the_same_fingerprint_and_knows_only_its_own_signatures() {
        let key = Key::generate();
        let public = key.public();
        assert_eq!(public.fingerprint(), key.fingerprint());
        assert!(public.has_signed(b"one", &key.sign(b"one")));
        assert!(!public.has_signed(b"two", &key.sign(b"one")));
        assert!(!public.has_signed(b"one", &Key::generate().sign(b"one")));
    }
}
