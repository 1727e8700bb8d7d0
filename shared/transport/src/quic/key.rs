//! The Ed25519 keys by which servers and pilots are known.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use rcgen::{CertificateParams, KeyPair, PublicKeyData};
use ring::{digest, hmac};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use serde::{Deserialize, Serialize};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::data_file::DataFile;

use super::{SERVER_NAME, trust};

/// A private key, and a certificate for it that is made afresh by each run.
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

    /// Makes the file if there is none. One that cannot be read is an error, and is left alone.
    pub fn load_or_create(path: &Path) -> Result<Key, StorageError> {
        if let Some(key) = storage::read(path)? {
            return Ok(key);
        }
        // Two programs that start together must end up with the same key.
        let lock = storage::lock_file(path)?;
        lock.lock().map_err(StorageError::at(path))?;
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

    pub(super) fn resolver(&self) -> Arc<SingleCertAndKey> {
        let certificate = CertificateParams::new([SERVER_NAME.to_owned()])
            .and_then(|params| params.self_signed(&self.private_key))
            .expect("a key can sign its own certificate");
        let private = PrivatePkcs8KeyDer::from(self.private_key.serialize_der());
        let chain = vec![certificate.der().clone()];
        let certified = CertifiedKey::from_der(chain, private.into(), &trust::provider())
            .expect("rustls takes the keys that rcgen does");
        Arc::new(certified.into())
    }

    /// Secrets that outlast the process let a restarted server tell its old pilots at once that
    /// their connections are gone, so that they need not wait for a timeout.
    pub(super) fn endpoint_config(&self) -> quinn::EndpointConfig {
        let secret = hmac::Key::new(hmac::HMAC_SHA256, self.private_key.serialized_der());
        let reset = hmac::Key::new(hmac::HMAC_SHA256, hmac::sign(&secret, b"reset").as_ref());
        let tag = hmac::sign(&secret, b"connection ids");
        let ids = u64::from_le_bytes(std::array::from_fn(|index| tag.as_ref()[index]));
        let mut config = quinn::EndpointConfig::new(Arc::new(reset));
        config.cid_generator(move || {
            Box::new(quinn_proto::HashedConnectionIdGenerator::from_key(ids))
        });
        config
    }
}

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

/// The SHA-256 of a public key (its DER SubjectPublicKeyInfo), written as 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fingerprint(pub [u8; 32]);

impl Fingerprint {
    pub(super) fn of(public_key: &[u8]) -> Fingerprint {
        let digest = digest::digest(&digest::SHA256, public_key);
        Fingerprint(std::array::from_fn(|index| digest.as_ref()[index]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(formatter, "{byte:02x}"))
    }
}

impl FromStr for Fingerprint {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Fingerprint, Self::Err> {
        let digits: Option<Vec<u32>> =
            text.trim().chars().map(|digit| digit.to_digit(16)).collect();
        let digits = digits.filter(|digits| digits.len() == 64);
        let digits = digits.ok_or("a fingerprint is 64 hex digits, as the server prints it")?;
        Ok(Fingerprint(std::array::from_fn(|at| (digits[2 * at] << 4 | digits[2 * at + 1]) as u8)))
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Fingerprint, Self::Error> {
        text.parse()
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> String {
        fingerprint.to_string()
    }
}
