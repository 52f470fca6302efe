//! Makes natively the calls that a test has made in WebAssembly, and prints what is shown after each.
//! Standard input is JSON: a `Launch`, and then the calls.

use std::io;

use anyhow::Result;
use four_core::web::{Found, Launch, WebApp};
use four_core::{Action, Moment};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Call {
    Send { action: Action, now: Moment },
    Tick { now: Moment },
    Locale { locale: String },
    Think,
}

fn main() -> Result<()> {
    let (launch, calls): (Launch, Vec<Call>) = serde_json::from_reader(io::stdin().lock())?;
    let mut app = WebApp::launch(&launch, Found::default());
    for call in calls {
        match call {
            Call::Send { action, now } => app.send(action, now),
            Call::Tick { now } => app.tick(now),
            Call::Locale { locale } => app.set_locale(&locale),
            Call::Think => while !app.think() {},
        }
        println!("{}", serde_json::to_string(&app.shown())?);
    }
    Ok(())
}
