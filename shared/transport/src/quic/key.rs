//! The Ed25519 private keys that are the identities of servers and pilots.

use std::path::Path;
use std::sync::Arc;

use rcgen::{CertificateParams, KeyPair, PublicKeyData};
use ring::hmac;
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
        let secret = hmac::Key::new(hmac::HMAC_SHA256, self.private_key.serialized_der());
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
