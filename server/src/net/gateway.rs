//! What a server needs in order to take browsers: their tunnels, and a certificate for WebTransport.

use std::sync::Arc;

use tallyho_server_core::session::Limits;
use tallyho_transport::quic::WebCertificate;

use crate::tunnels::Tunnels;

/// There are more tunnels than places in the match, so that someone for whom there is no place gets
/// far enough to be told why.
const TUNNELS_PER_PLACE: usize = 2;
const SPARE_TUNNELS_PER_ADDRESS: usize = 2;
const SPARE_TUNNELS: usize = 64;

pub(crate) struct Gateway {
    pub tunnels: Tunnels,
    pub certificate: Arc<WebCertificate>,
}

impl Gateway {
    pub fn new(limits: &Limits) -> Arc<Gateway> {
        let places = limits.max_pilots + limits.max_spectators;
        let tunnels = Tunnels::new(
            TUNNELS_PER_PLACE * places + SPARE_TUNNELS,
            TUNNELS_PER_PLACE * limits.max_per_address + SPARE_TUNNELS_PER_ADDRESS,
        );
        Arc::new(Gateway { tunnels, certificate: Arc::default() })
    }
}
