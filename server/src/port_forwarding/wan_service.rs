//! Chooses among a UPnP router's WAN services. A DSL router often lists one for IP and one for PPP,
//! of which only one is connected, and `igd_next` takes the first.

use std::io::Read;
use std::time::Duration;

use attohttpc::{Method, RequestBuilder};
use igd_next::Gateway;
use xmltree::Element;

use crate::direct_request::direct_request;

const TIMEOUT: Duration = Duration::from_secs(2);
const MAX_SERVICES: usize = 8;
const MAX_DOCUMENT_BYTES: u64 = 1 << 17;
/// Parsing is recursive, and this bounds its depth.
const MAX_TAGS: usize = 1500;
const WAN_SERVICES: [&str; 2] = [
    "urn:schemas-upnp-org:service:WANIPConnection:",
    "urn:schemas-upnp-org:service:WANPPPConnection:",
];

/// The same router by its connected service, or as it is if none says that it is connected.
pub(super) fn connected(first: Gateway) -> Gateway {
    let description = request(&first, Method::GET, &first.root_url).and_then(|get| fetch(get, ""));
    let mut services = Vec::new();
    description.iter().for_each(|root| collect(root, "service", &mut services));
    let as_gateway = |service: &Element| {
        let service_type = text_of(service.get_child("serviceType")?)?;
        let control_url = text_of(service.get_child("controlURL")?)?;
        let version = WAN_SERVICES.iter().find_map(|kind| service_type.strip_prefix(kind))?;
        version.parse::<u8>().ok()?;
        Some(Gateway { service_type, control_url, ..first.clone() })
    };
    let candidates = Vec::from_iter(services.into_iter().filter_map(as_gateway).take(MAX_SERVICES));
    if candidates.len() < 2 {
        return first;
    }
    candidates
        .into_iter()
        .find(|each| status(each).as_deref() == Some("Connected"))
        .unwrap_or(first)
}

fn status(gateway: &Gateway) -> Option<String> {
    let service = &gateway.service_type;
    let body = format!(
        r#"<?xml version="1.0"?><s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/" s:encodingStyle="http://schemas.xmlsoap.org/soap/encoding/"><s:Body><u:GetStatusInfo xmlns:u="{service}"/></s:Body></s:Envelope>"#
    );
    let post = request(gateway, Method::POST, &gateway.control_url)?
        .header("Content-Type", r#"text/xml; charset="utf-8""#)
        .header("SOAPAction", format!(r#""{service}#GetStatusInfo""#));
    let answer = fetch(post, &body)?;
    let mut statuses = Vec::new();
    collect(&answer, "NewConnectionStatus", &mut statuses);
    text_of(statuses.first()?)
}

/// `None` for a URL on any other machine or port.
fn request(gateway: &Gateway, method: Method, url: &str) -> Option<RequestBuilder> {
    let path = url.strip_prefix(&format!("http://{}/", gateway.addr)).unwrap_or(url);
    let is_plain = !path.contains("://") && path.chars().all(|letter| letter.is_ascii_graphic());
    let path = format!("/{}", path.trim_start_matches('/'));
    is_plain.then(|| direct_request(method, gateway.addr, &path, TIMEOUT))
}

fn fetch(request: RequestBuilder, body: &str) -> Option<Element> {
    let mut document = Vec::new();
    request.text(body).send().ok()?.take(MAX_DOCUMENT_BYTES).read_to_end(&mut document).ok()?;
    let tags = document.iter().filter(|&&byte| byte == b'<').count();
    (tags <= MAX_TAGS).then(|| Element::parse(&document[..]).ok())?
}

/// Adds the elements with this name, at any depth.
fn collect<'a>(element: &'a Element, name: &str, found: &mut Vec<&'a Element>) {
    if element.name == name {
        found.push(element);
    }
    for child in element.children.iter().filter_map(|node| node.as_element()) {
        collect(child, name, found);
    }
}

fn text_of(element: &Element) -> Option<String> {
    Some(element.get_text()?.trim().to_owned())
}
