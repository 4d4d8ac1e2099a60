//! Where this server is reached: the names that it answers to, and the address to give pupils.

use std::net::{IpAddr, SocketAddr};

use actix_web::HttpRequest;
use serde::Serialize;
use url::Url;

use super::visitor::header_text;

#[derive(Clone, Debug)]
pub struct Site {
    listening: SocketAddr,
    public_url: Option<Url>,
    /// Only these may say whom they forward for.
    trusted_proxies: Vec<IpAddr>,
    /// In small letters.
    machine_name: String,
}

/// The address for cards and links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reach {
    /// With no slash at the end.
    pub url: String,
    /// Only this computer can open it, which the teacher must be told.
    pub loopback_only: bool,
    /// It looks like an address on the internet, rather than on the school's network.
    pub from_home: bool,
}

impl Site {
    pub fn new(
        listening: SocketAddr,
        public_url: Option<Url>,
        trusted_proxies: Vec<IpAddr>,
    ) -> Self {
        let machine_name = gethostname::gethostname().to_string_lossy().to_lowercase();
        Self { listening, public_url, trusted_proxies, machine_name }
    }

    /// Refusing other names keeps a hostile page from reaching the server under a name of its own.
    pub(super) fn is_ours(&self, host_header: &str) -> bool {
        let host = host_name(host_header);
        let short_name = self.machine_name.split('.').next().unwrap_or_default();
        host.parse::<IpAddr>().is_ok()
            || [&self.machine_name, short_name, "localhost"].contains(&host.as_str())
            || host.strip_suffix(".local") == Some(short_name)
            || self.public_url.as_ref().and_then(Url::host_str) == Some(&host)
    }

    pub(super) fn public_origin(&self) -> Option<String> {
        self.public_url.as_ref().map(|url| url.origin().ascii_serialization())
    }

    pub(super) fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }

    /// The browser's address. A proxy adds it to the end of the header; what comes before is the browser's own claim.
    pub(super) fn address_of(&self, request: &HttpRequest) -> IpAddr {
        let peer = request.peer_addr().map_or(self.listening.ip(), |peer| peer.ip().to_canonical());
        if !self.trusted_proxies.contains(&peer) {
            return peer;
        }
        let forwarded = request
            .headers()
            .get_all("x-forwarded-for")
            .last()
            .and_then(|header| header.to_str().ok());
        forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer)
    }

    /// `--public-url`, else the address that this request came to if others can use it too, else the network's.
    pub fn reach(&self, request: &HttpRequest) -> Reach {
        let asked = header_text(request, "host")
            .filter(|host| !is_loopback(&host_name(host)) && !self.listening.ip().is_loopback());
        match asked.filter(|_| self.public_url.is_none()) {
            Some(host) => Reach::of(format!("http://{host}")),
            None => self.announced(),
        }
    }

    /// The address to print at the start.
    pub fn announced(&self) -> Reach {
        let ip = match self.listening.ip() {
            every if every.is_unspecified() => network_address().unwrap_or([127, 0, 0, 1].into()),
            one => one,
        };
        Reach::of(
            self.public_origin().unwrap_or_else(|| {
                format!("http://{}", SocketAddr::new(ip, self.listening.port()))
            }),
        )
    }
}

impl Reach {
    fn of(url: String) -> Self {
        let host = host_name(url.split_once("://").map_or(&url, |(_, host)| host));
        let from_home = match host.parse::<IpAddr>() {
            Ok(IpAddr::V4(ip)) => !(ip.is_private() || ip.is_loopback() || ip.is_link_local()),
            Ok(IpAddr::V6(ip)) => {
                !(ip.is_unique_local() || ip.is_loopback() || ip.is_unicast_link_local())
            }
            Err(_) => host.rsplit_once('.').is_some_and(|(_, ending)| {
                !["local", "lan", "home", "internal", "arpa", "test"].contains(&ending)
            }),
        };
        Self { loopback_only: is_loopback(&host), from_home, url }
    }
}

/// Without the port, or the brackets of an IPv6 address.
fn host_name(host: &str) -> String {
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| !port.contains(']'))
        .map_or(host, |(name, _)| name);
    name.trim_matches(['[', ']']).trim_end_matches('.').to_ascii_lowercase()
}

fn is_loopback(host: &str) -> bool {
    host == "localhost"
        || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

/// A real network card's address, rather than that of a bridge for containers or virtual machines.
fn network_address() -> Option<IpAddr> {
    let is_virtual = |name: &str| {
        ["docker", "br-", "virbr", "veth", "vEthernet", "vmnet", "vboxnet", "tun", "utun"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let cards = if_addrs::get_if_addrs()
        .ok()?
        .into_iter()
        .filter(|card| card.ip().is_ipv4() && !card.is_loopback() && !card.is_link_local());
    cards.min_by_key(|card| (!card.is_oper_up(), is_virtual(&card.name))).map(|card| card.ip())
}

#[cfg(test)]
mod tests {
    use actix_web::test::TestRequest;

    use super::*;

    fn site(listening: &str, public_url: Option<&str>) -> Site {
        Site::new(
            listening.parse().unwrap(),
            public_url.map(|url| url.parse().unwrap()),
            vec![[127, 0, 0, 1].into()],
        )
    }

    #[test]
    fn pupils_get_an_address_that_they_can_reach_or_the_teacher_is_told() {
        let reach = |site: Site, host| {
            let Reach { url, loopback_only, from_home } =
                site.reach(&TestRequest::default().insert_header(("host", host)).to_http_request());
            (url, loopback_only, from_home)
        };
        assert_eq!(
            reach(site("127.0.0.1:80", None), "localhost"),
            ("http://127.0.0.1:80".into(), true, false)
        );
        assert_eq!(
            reach(site("0.0.0.0:80", None), "10.0.0.5:80"),
            ("http://10.0.0.5:80".into(), false, false)
        );
        assert_eq!(
            reach(site("10.0.0.5:80", None), "localhost"),
            ("http://10.0.0.5:80".into(), false, false)
        );
        let public = site("127.0.0.1:80", Some("https://chess.school.example"));
        assert_eq!(
            reach(public, "localhost"),
            ("https://chess.school.example".into(), false, true)
        );
    }

    #[test]
    fn only_a_trusted_proxy_may_say_whom_it_forwards_for() {
        let address = |peer: &str| {
            let request = TestRequest::default()
                .peer_addr(peer.parse().unwrap())
                .insert_header(("x-forwarded-for", "192.0.2.1, 192.0.2.2"));
            site("127.0.0.1:80", None).address_of(&request.to_http_request()).to_string()
        };
        assert_eq!([address("127.0.0.1:9"), address("127.0.0.2:9")], ["192.0.2.2", "127.0.0.2"]);
    }
}
