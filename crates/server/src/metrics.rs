//! Figures for an operator, in Prometheus's text format.

use std::cell::Cell;
use std::time::Duration;

const LATENESS_MILLIS: [u64; 5] = [2, 5, 10, 25, 100];

#[derive(Default)]
pub struct Metrics {
    pub connections: Cell<u64>,
    pub rooms_opened: Cell<u64>,
    pub refusals: Cell<u64>,
    pub bytes_sent: Cell<u64>,
    ticks: Cell<u64>,
    ticks_within: [Cell<u64>; LATENESS_MILLIS.len()],
    lateness: Cell<Duration>,
}

impl Metrics {
    pub fn note_tick(&self, late: Duration) {
        self.ticks.update(|count| count + 1);
        self.lateness.update(|sum| sum + late);
        for (&millis, count) in LATENESS_MILLIS.iter().zip(&self.ticks_within) {
            count.update(|count| count + u64::from(late <= Duration::from_millis(millis)));
        }
    }

    pub fn text(&self, rooms: usize) -> String {
        let head = |name, kind, help| {
            format!("# HELP tanchishe_{name} {help}\n# TYPE tanchishe_{name} {kind}\n")
        };
        let mut text = String::new();
        for (name, kind, help, value) in [
            ("rooms", "gauge", "Open rooms.", rooms as u64),
            ("connections", "gauge", "Open WebSockets.", self.connections.get()),
            ("rooms_opened_total", "counter", "Rooms opened.", self.rooms_opened.get()),
            ("refusals_total", "counter", "Connections ended with a refusal.", self.refusals.get()),
            ("sent_bytes_total", "counter", "Bytes of messages sent.", self.bytes_sent.get()),
        ] {
            text += &format!("{}tanchishe_{name} {value}\n", head(name, kind, help));
        }
        let (name, ticks) = ("tick_lateness_seconds", self.ticks.get());
        text += &head(name, "histogram", "How long after its time a tick was played.");
        for (millis, count) in LATENESS_MILLIS.iter().zip(&self.ticks_within) {
            text += &format!(
                "tanchishe_{name}_bucket{{le=\"{}\"}} {}\n",
                *millis as f64 / 1e3,
                count.get()
            );
        }
        text += &format!("tanchishe_{name}_bucket{{le=\"+Inf\"}} {ticks}\n");
        text += &format!("tanchishe_{name}_sum {}\n", self.lateness.get().as_secs_f64());
        text + &format!("tanchishe_{name}_count {ticks}\n")
    }
}
