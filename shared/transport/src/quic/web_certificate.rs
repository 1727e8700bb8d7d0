//! The certificate that a server shows to a browser's WebTransport connection.
//!
//! A browser accepts a self-signed certificate if the page gives it the hash, but only one with a
//! P-256 key that is valid for at most 14 days. So the server's own key cannot be used. That loses
//! nothing: the connection only tunnels another, on which the own key is checked.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rcgen::{CertificateParams, KeyPair};
use ring::digest::{SHA256, digest};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::sign::CertifiedKey;
use tallyho_platform::unix_time;

use super::key::SERVER_NAME;
use super::trust::crypto_provider;

const DAY: Duration = Duration::from_secs(24 * 3600);
/// A certificate is used for one period, and is valid for this many days before and after it, in
/// case the browser's clock is wrong.
const PERIOD_DAYS: u32 = 7;
const SPARE_DAYS: u32 = 3;

/// Holds the current period's certificate, with the number of that period since 1970.
#[derive(Debug, Default)]
pub struct WebCertificate(Mutex<Option<(u32, Arc<CertifiedKey>)>>);

impl WebCertificate {
    /// The SHA-256 of the current certificate.
    pub fn hash(&self) -> Vec<u8> {
        digest(&SHA256, &self.current().cert[0]).as_ref().to_vec()
    }

    pub(super) fn current(&self) -> Arc<CertifiedKey> {
        self.at(unix_time())
    }

    fn at(&self, unix_time: Duration) -> Arc<CertifiedKey> {
        let period = (unix_time.as_secs() / (DAY * PERIOD_DAYS).as_secs()) as u32;
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        held.take_if(|(made_for, _)| *made_for != period);
        held.get_or_insert_with(|| (period, Arc::new(generate(period)))).1.clone()
    }
}

fn generate(period: u32) -> CertifiedKey {
    let pair = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).expect("there is randomness");
    let start = rcgen::date_time_ymd(1970, 1, 1) + DAY * PERIOD_DAYS * period;
    let mut params = CertificateParams::new([SERVER_NAME.to_owned()]).expect("the name is valid");
    params.not_before = start - DAY * SPARE_DAYS;
    params.not_after = start + DAY * (PERIOD_DAYS + SPARE_DAYS);
    let certificate = params.self_signed(&pair).expect("a key can sign its own certificate");
    let private = PrivatePkcs8KeyDer::from(pair.serialize_der());
    CertifiedKey::from_der(vec![certificate.der().clone()], private.into(), &crypto_provider())
        .expect("rustls takes the keys that rcgen does")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_that_runs_for_weeks_gets_a_new_certificate_each_week() {
        let certificate = WebCertificate::default();
        let on_day = |day: u32| certificate.at(DAY * (21_000 + day)).cert.clone();
        let first = on_day(0);
        assert_eq!(on_day(6), first);
        assert_ne!(on_day(7), first);
    }
}
