//! `ratsu serve`

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;

use url::Url;

use super::Failure;
use super::data::DataFolder;
use crate::app::{App, Content};
use crate::web::{self, Site};

#[derive(clap::Args)]
pub struct Serve {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", env = "RATSU_LISTEN", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    #[command(flatten)]
    data: DataFolder,
    /// A folder of your own lessons and puzzles, which add to or replace the built-in ones
    #[arg(long, value_name = "DIR", env = "RATSU_CONTENT")]
    content: Option<PathBuf>,
    /// The address under which pupils reach this server, such as http://chess.school.example
    #[arg(long, value_name = "URL", env = "RATSU_PUBLIC_URL", value_parser = public_url)]
    public_url: Option<Url>,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or_else(|| "give an address and a port, such as 127.0.0.1:8080".to_owned())
}

fn public_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
    url.ok_or_else(|| "give http:// or https:// and a host, with no path".to_owned())
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_max_level(tracing::Level::WARN)
            .init();
        let store = self.data.open("Stop it first, or choose another folder with --data.")?;
        let listener = TcpListener::bind(self.listen).map_err(|error| {
            let cause = if error.kind() == ErrorKind::AddrInUse {
                "another program uses that port".to_owned()
            } else {
                error.to_string()
            };
            Failure::Fault(format!(
                "cannot listen on {}: {cause}. Choose another address with --listen.",
                self.listen
            ))
        })?;
        let (content, mut faults) = Content::load(self.content.as_deref());
        super::check::print_faults(&mut faults);
        let app = App::new(store, content)?;
        let local = format!("http://{}", listener.local_addr()?);
        println!("Listening on {local}");
        println!("Data is kept in {}", self.data.path()?.display());
        if app.administrator()?.is_none() {
            let site =
                self.public_url.as_ref().map_or(local, |url| url.origin().ascii_serialization());
            println!(
                "To run a class, make the first teacher's account: {site}/setup?token={}",
                app.setup_token
            );
        }
        Ok(web::serve(Arc::new(app), Site::new(self.public_url), listener)?)
    }
}
