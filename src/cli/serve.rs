//! `ratsu serve`

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;
use url::Url;

use super::Failure;
use super::check::print_faults;
use super::data::DataFolder;
use crate::app::demo::Demo;
use crate::app::{App, Content, Workshop, chores};
use crate::store::Store;
use crate::web::{self, Site};

#[derive(clap::Args)]
pub struct Serve {
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR", env = "RATSU_LISTEN", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// Listen on every network of this computer, and print the address for pupils with a QR code
    #[arg(long, env = "RATSU_LAN", value_parser = clap::builder::BoolishValueParser::new())]
    lan: bool,
    #[command(flatten)]
    data: DataFolder,
    /// Try Ratsu with a sample class, in a store that is thrown away at exit; the data folder is left alone
    #[arg(long)]
    demo: bool,
    /// A folder of your own lessons and puzzles, which add to or replace the built-in ones
    #[arg(long, value_name = "DIR", env = "RATSU_CONTENT")]
    content: Option<PathBuf>,
    /// The address under which pupils reach this server, such as http://chess.school.example
    #[arg(long, value_name = "URL", env = "RATSU_PUBLIC_URL", value_parser = public_url)]
    public_url: Option<Url>,
    /// The address of a proxy whose X-Forwarded-For header is believed; may be repeated
    #[arg(long, value_name = "IP", env = "RATSU_TRUSTED_PROXY", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,
    /// How many daily backups to keep in the data folder; 0 makes none
    #[arg(long, value_name = "N", env = "RATSU_KEEP_BACKUPS", default_value_t = 7)]
    keep_backups: usize,
    /// How much goes to standard error: off, error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", env = "RATSU_LOG", default_value = "info")]
    log: LevelFilter,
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

/// Makes the sample class, and gives the lines that say how to enter it.
fn demo_links(app: &App, site: &Site) -> Result<String, Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let (Demo { teacher, pupil }, url) = (runtime.block_on(app.fill_demo())?, site.announced().url);
    Ok(format!(
        "The teacher: {url}/card#{teacher}\nA pupil, in a private window: {url}/card#{pupil}\n"
    ))
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        self.start_logging();
        // Declared first, so that it is removed last.
        let scratch =
            self.demo.then(|| tempfile::TempDir::with_prefix("ratsu-demo-")).transpose()?;
        let store = match &scratch {
            Some(folder) => Store::open(folder.path())?,
            None => self.data.open("Stop it first, or choose another folder with --data.")?,
        };
        let listener = self.bind()?;
        let app = self.app(store)?;
        let site =
            Site::new(listener.local_addr()?, self.public_url.clone(), self.trusted_proxy.clone());
        let links = self.demo.then(|| demo_links(&app, &site)).transpose()?.unwrap_or_default();
        let greeting = self.greeting(&app, &site, listener.local_addr()?)? + &links;
        // A launcher that reads the address and closes the pipe must not stop the server.
        drop(std::io::stdout().write_all(greeting.as_bytes()));
        chores::start(Arc::downgrade(&app), if self.demo { 0 } else { self.keep_backups })?;
        web::serve(app, site, listener)?;
        tracing::info!("stopped; every acknowledged answer is on disk");
        Ok(())
    }

    fn app(&self, store: Store) -> Result<Arc<App>, Failure> {
        let open = |folder: &PathBuf| {
            Workshop::open(folder).map_err(|error| {
                Failure::Fault(format!(
                    "{}: {error}. `ratsu new` makes a content folder.",
                    folder.display()
                ))
            })
        };
        let mut workshop = self.content.as_ref().map(open).transpose()?;
        let content =
            workshop.as_mut().map_or_else(Content::built_in, |workshop| workshop.load(None));
        print_faults(&content.faults);
        let app = Arc::new(App::new(store, content)?);
        workshop.map(|workshop| workshop.follow(Arc::downgrade(&app), print_faults)).transpose()?;
        Ok(app)
    }

    fn start_logging(&self) {
        let levels = Targets::new()
            .with_target("ratsu", self.log)
            .with_default(self.log.min(LevelFilter::WARN));
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(std::io::stderr)
            .with_target(false)
            .log_internal_errors(false);
        tracing_subscriber::registry().with(lines).with(levels).init();
    }

    fn bind(&self) -> Result<TcpListener, Failure> {
        let address = if self.lan {
            SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), self.listen.port())
        } else {
            self.listen
        };
        TcpListener::bind(address).map_err(|error| {
            let cause = if error.kind() == ErrorKind::AddrInUse {
                "another program uses that port".to_owned()
            } else {
                error.to_string()
            };
            Failure::Fault(format!(
                "cannot listen on {address}: {cause}. Choose another address with --listen."
            ))
        })
    }

    fn greeting(&self, app: &App, site: &Site, listening: SocketAddr) -> Result<String, Failure> {
        let reach = site.announced();
        let mut lines = vec![
            format!("Listening on http://{listening}"),
            match self.demo {
                true => "This is a demo with a sample class. Nothing is kept.".to_owned(),
                false => format!("Data is kept in {}", self.data.path()?.display()),
            },
        ];
        if reach.loopback_only {
            lines.push(
                if self.lan {
                    "This computer is on no network, so only it can reach Ratsu."
                } else {
                    "Only this computer can reach it; add --lan for a classroom."
                }
                .to_owned(),
            );
        } else {
            lines.push(format!("Pupils open {}", reach.url));
        }
        if self.lan && !reach.loopback_only {
            // Terminals are mostly dark, so the light modules are the ones drawn.
            let draw = |code: QrCode| {
                code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
            };
            lines.extend(QrCode::new(&reach.url).map(draw));
        }
        if app.administrator()?.is_none() {
            lines.push(format!(
                "To run a class, make the first teacher's account: {}/setup?token={}",
                reach.url, app.setup_token
            ));
        }
        Ok(lines.join("\n") + "\n")
    }
}
