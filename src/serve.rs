//! `tanchishe serve`: rooms, and the browser game.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tanchishe_formats::value;
use tanchishe_host::{cli, files, hosting, on_ending_signal};
use tanchishe_server::{Config, DEFAULT_PORT, Limits, Server, Stop};
use tanchishe_text::{Lang, Message, msg};

use crate::output;

const EXAMPLES: &str = "  tanchishe serve
  tanchishe serve --lan
  tanchishe serve --port 7354 --web dist/web --trust-proxy 127.0.0.1";

/// The largest value of `--max-rooms` and `--max-per-address`.
const MAX_LIMIT: u32 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    port: Option<String>,
    #[arg(long)]
    lan: bool,
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<String>,
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS")]
    trust_proxy: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_rooms: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_per_address: Option<String>,
}

impl Flags {
    fn address(&self) -> Result<SocketAddr, Message> {
        let usual = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let port = cli::flag("--port", &self.port, |text| value::number(text, 0..=u16::MAX))?;
        let ip = cli::flag("--bind", &self.bind, hosting::parse_ip)?.unwrap_or(usual.into());
        Ok(SocketAddr::new(ip, port.unwrap_or(DEFAULT_PORT)))
    }

    fn config(&self) -> Result<Config, Message> {
        let mut limits = Limits::default();
        let count = |text: &str| value::number(text, 1..=MAX_LIMIT);
        if let Some(most) = cli::flag("--max-rooms", &self.max_rooms, count)? {
            limits = limits.with_rooms(most as usize);
        }
        if let Some(most) = cli::flag("--max-per-address", &self.max_per_address, count)? {
            limits = limits.with_connections(most);
        }
        let proxies =
            self.trust_proxy.iter().map(|text| hosting::parse_ip(text)).collect::<Result<_, _>>();
        let proxies = proxies.map_err(|problem| problem.within("--trust-proxy"))?;
        Ok(Config { limits, site: hosting::site(self.web.as_deref())?, proxies })
    }
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    let asked = flags.address()?;
    let config = flags.config()?;
    let has_site = !config.site.is_empty();
    let stopping = lang.say(&msg!("serve-stopping", seconds = config.limits.stop_time.as_secs()));
    let failed = |error| files::explain(error).within(asked);
    let server = Server::bind(asked, config).map_err(failed)?;
    let mut address = server.address().map_err(failed)?;
    if address.ip().is_unspecified() {
        address.set_ip(hosting::lan_address()?.unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    // The handler is set before the address is printed, since a reader may stop the server at once.
    let stopper = server.stopper();
    on_ending_signal(move || {
        // After a hang-up there may be nowhere to say it.
        let _ = writeln!(io::stderr(), "{stopping}");
        stopper.stop(Stop::Soon);
    });
    let url = format!("http://{address}/");
    output::print(|output| {
        writeln!(output, "{}", lang.say(&msg!("serve-url", url = &url)))?;
        if flags.lan
            && let Ok(code) = QrCode::new(&url)
        {
            // Most terminals write light on dark.
            let picture =
                code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
            writeln!(output, "{picture}")?;
        }
        if server.is_private() {
            writeln!(output, "{}", lang.say(&msg!("serve-loopback")))?;
        }
        let how = msg!(if has_site { "serve-how" } else { "serve-how-no-site" }, url = &url);
        Ok(writeln!(output, "{}", lang.say(&how))?)
    })?;
    server.run().map_err(failed)?;
    Ok(ExitCode::SUCCESS)
}
