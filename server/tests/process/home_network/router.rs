//! A mock home router: it speaks enough UPnP to be found and asked, and forwards nothing.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use super::THIS_IP;

const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";
const RULE_FIELDS: [&str; 5] =
    ["NewProtocol", "NewExternalPort", "NewInternalClient", "NewInternalPort", "NewLeaseDuration"];

#[derive(Default)]
pub struct RouterState {
    pub external_address: &'static str,
    /// The UPnP error code that any request to add a rule gets.
    pub refusal: Option<u16>,
    /// Refuses rules that have a lease time.
    pub only_permanent: bool,
    /// Accepts requests to remove a rule, but never answers them.
    pub hangs: bool,
    /// Lists a service before its own that is not connected, as many DSL routers do.
    pub has_idle_service: bool,
    /// How many SSDP searches have arrived.
    pub searches: usize,
    /// Each accepted request: `add` or `remove`, and then whichever `RULE_FIELDS` it gave.
    pub log: Vec<String>,
}

/// The router runs on the test's own machine, until the process ends.
#[derive(Clone)]
pub struct MockRouter(Arc<Mutex<RouterState>>);

impl MockRouter {
    pub fn with_address(external_address: &'static str) -> MockRouter {
        let router = MockRouter(Arc::new(Mutex::new(RouterState {
            external_address,
            ..Default::default()
        })));
        let web = TcpListener::bind((THIS_IP, 0)).unwrap();
        let location = format!("http://{}/device", web.local_addr().unwrap());
        let searches = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 1900)).unwrap();
        searches.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &THIS_IP).unwrap();
        let searched = router.clone();
        let serving = router.clone();
        thread::spawn(move || {
            while let Ok((_, from)) = searches.recv_from(&mut [0; 1500]) {
                searched.state().searches += 1;
                let answer = format!("HTTP/1.1 200 OK\r\nLOCATION: {location}\r\n\r\n");
                searches.send_to(answer.as_bytes(), from).unwrap();
            }
        });
        thread::spawn(move || web.incoming().for_each(|stream| serving.serve(&stream.unwrap())));
        router
    }

    pub fn state(&self) -> MutexGuard<'_, RouterState> {
        self.0.lock().unwrap()
    }

    pub fn log(&self) -> Vec<String> {
        self.state().log.clone()
    }

    fn serve(&self, mut stream: &TcpStream) {
        let mut reader = BufReader::new(stream);
        let mut head = String::new();
        while reader.read_line(&mut head).unwrap() > 2 {}
        let head = head.to_lowercase();
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let body = reader.take(length.map_or(0, |length| length.parse().unwrap()));
        let request = std::io::read_to_string(body).unwrap();
        let (status, body) = match head.split(' ').nth(1) {
            Some("/device") => (200, device(self.state().has_idle_service)),
            Some("/idle") => (200, answer_of_idle_service(&request)),
            Some("/actions") => (200, actions()),
            _ => self.handle_action(&request),
        };
        while request.contains("DeletePortMapping") && self.state().hangs {
            thread::park();
        }
        let head = format!("HTTP/1.1 {status} -\r\nContent-Length: {}\r\n\r\n", body.len());
        stream.write_all((head + &body).as_bytes()).ok();
    }

    fn handle_action(&self, request: &str) -> (u16, String) {
        let mut state = self.state();
        let field = |name: &str| request.split_once(&format!("<{name}>"))?.1.split('<').next();
        let rule = RULE_FIELDS.into_iter().filter_map(field).collect::<Vec<_>>().join(" ");
        let done = |action: &str, inside: &str| (200, response(action, inside));
        if request.contains("GetStatusInfo") {
            return done("GetStatusInfo", &tag("NewConnectionStatus", "Connected"));
        }
        if request.contains("GetExternalIPAddress") {
            return done(
                "GetExternalIPAddress",
                &tag("NewExternalIPAddress", state.external_address),
            );
        }
        if request.contains("DeletePortMapping") {
            state.log.push(format!("remove {rule}"));
            return done("DeletePortMapping", "");
        }
        let too_short = state.only_permanent && field("NewLeaseDuration") != Some("0");
        if let Some(code) = state.refusal.or(too_short.then_some(725)) {
            let error = tag("errorCode", &code.to_string()) + &tag("errorDescription", "No");
            return (500, envelope(&tag("s:Fault", &tag("detail", &tag("UPnPError", &error)))));
        }
        state.log.push(format!("add {rule}"));
        done("AddPortMapping", "")
    }
}

fn tag(name: &str, inside: &str) -> String {
    format!("<{name}>{inside}</{name}>")
}

fn envelope(body: &str) -> String {
    let space = "http://schemas.xmlsoap.org/soap/envelope/";
    format!("<s:Envelope xmlns:s='{space}'>{}</s:Envelope>", tag("s:Body", body))
}

fn response(action: &str, inside: &str) -> String {
    let tag = format!("u:{action}Response");
    envelope(&format!("<{tag} xmlns:u='{SERVICE}'>{inside}</{tag}>"))
}

/// It still knows the address that it once had, and takes rules that lead nowhere.
fn answer_of_idle_service(request: &str) -> String {
    let answers = [
        ("GetStatusInfo", tag("NewConnectionStatus", "Disconnected")),
        ("GetExternalIPAddress", tag("NewExternalIPAddress", "198.51.100.1")),
    ];
    let known = answers.iter().find(|(action, _)| request.contains(action));
    known.map_or(response("AddPortMapping", ""), |(action, inside)| response(action, inside))
}

fn device(has_idle_service: bool) -> String {
    let device = |kind: &str, control: &str| {
        let service =
            tag("serviceType", kind) + &tag("SCPDURL", "/actions") + &tag("controlURL", control);
        tag("device", &tag("serviceList", &tag("service", &service)))
    };
    if !has_idle_service {
        return tag("root", &device(SERVICE, "/control"));
    }
    let both = device(SERVICE, "/idle")
        + &device(&SERVICE.replace("IPConnection", "PPPConnection"), "/control");
    tag("root", &tag("device", &tag("deviceList", &both)))
}

fn actions() -> String {
    let action = |name, fields: &[&str]| {
        let argument =
            |field: &&str| tag("argument", &(tag("name", field) + &tag("direction", "in")));
        let arguments: String = fields.iter().map(argument).collect();
        tag("action", &(tag("name", name) + &tag("argumentList", &arguments)))
    };
    let both =
        action("AddPortMapping", &RULE_FIELDS) + &action("DeletePortMapping", &RULE_FIELDS[..2]);
    tag("scpd", &tag("actionList", &both))
}
