//! A replay as an animated GIF.

use std::sync::Arc;
use std::time::Duration;

use gif::{Encoder, Frame, Repeat};
use tanchishe_app::{Picture, Rgb, Theme};
use tanchishe_formats::replay::Replay;
use tanchishe_play::Followed;
use tanchishe_playback::Playback;
use tanchishe_text::{Message, msg};

use super::raster::Raster;
use crate::output;

/// A longer game is thinned out to this many frames.
const MOST_FRAMES: u64 = 600;
/// Browsers slow down a GIF that asks for less than two hundredths of a second a frame.
const MIN_DELAY: Duration = Duration::from_millis(20);
const MAX_DELAY: Duration = Duration::from_secs(1);
const THINNED_DELAY: Duration = Duration::from_millis(50);
const UNTIMED_DELAY: Duration = Duration::from_millis(200);
const LAST_DELAY: Duration = Duration::from_secs(2);
/// The `gif` crate's trade between quality (1) and speed (30) in choosing a frame's palette.
const PALETTE_SPEED: i32 = 10;

pub fn gif(replay: Arc<Replay>, theme: &'static Theme) -> Result<Vec<u8>, Message> {
    let mut raster = Raster::new(replay.setup.board().size(), theme)?;
    encode(replay, &mut raster).map_err(|error| msg!("verbatim", text = error))
}

fn encode(replay: Arc<Replay>, raster: &mut Raster) -> Result<Vec<u8>, gif::EncodingError> {
    let stride = replay.ticks.div_ceil(MOST_FRAMES).max(1);
    let progress = output::progress_bar(replay.ticks.div_ceil(stride) + 1);
    let mut encoder = Encoder::new(Vec::new(), raster.width, raster.height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let followed = Followed::people(&replay);
    let mut playback = Playback::new(replay);
    let mut shown = Vec::new();
    loop {
        let score = playback.game().snakes()[followed.lead()].score();
        let pixels = raster.draw(&Picture::of(playback.game(), &followed), score);
        let delay = if playback.is_at_end() {
            LAST_DELAY
        } else if stride > 1 {
            THINNED_DELAY
        } else {
            playback.game().tick_length().unwrap_or(UNTIMED_DELAY).clamp(MIN_DELAY, MAX_DELAY)
        };
        let hundredths = ((delay.as_millis() + 5) / 10) as u16;
        let frame = changes(&shown, &pixels, raster.width.into());
        encoder.write_frame(&Frame { delay: hundredths, ..frame })?;
        progress.inc(1);
        if playback.is_at_end() {
            return encoder.into_inner();
        }
        shown = pixels;
        playback.seek(playback.game().ticks() + stride);
    }
}

/// The rows that differ from the last frame, transparent wherever they do not.
fn changes(before: &[Rgb], after: &[Rgb], width: usize) -> Frame<'static> {
    let differs = |&index: &usize| before.get(index) != after.get(index);
    let top = (0..after.len()).find(differs).unwrap_or(0) / width;
    let bottom = (0..after.len()).rfind(differs).unwrap_or(0) / width + 1;
    let rgba = |index| match after[index] {
        Rgb(red, green, blue) if differs(&index) => [red, green, blue, 255],
        _ => [0; 4],
    };
    let mut pixels: Vec<u8> = (top * width..bottom * width).flat_map(rgba).collect();
    Frame {
        top: top as u16,
        ..Frame::from_rgba_speed(width as u16, (bottom - top) as u16, &mut pixels, PALETTE_SPEED)
    }
}
