//! A replay as an animated GIF.

use std::sync::Arc;
use std::time::Duration;

use gif::{Encoder, Frame, Repeat};
use tanchishe_app::{Picture, Rgb, Theme};
use tanchishe_formats::replay::Replay;
use tanchishe_play::Followed;
use tanchishe_playback::Playback;
use tanchishe_text::{Message, msg};

use super::frames::Frames;
use super::palette::{Palette, TRANSPARENT};
use crate::output;

/// A longer game is thinned out to this many frames.
const MOST_FRAMES: u64 = 600;
/// Browsers slow down a GIF that asks for less than two hundredths of a second a frame.
const MIN_DELAY: Duration = Duration::from_millis(20);
const MAX_DELAY: Duration = Duration::from_secs(1);
const THINNED_DELAY: Duration = Duration::from_millis(50);
const UNTIMED_DELAY: Duration = Duration::from_millis(200);
const LAST_DELAY: Duration = Duration::from_secs(2);

pub fn gif(replay: Arc<Replay>, theme: &'static Theme) -> Result<Vec<u8>, Message> {
    let mut frames = Frames::new(replay.setup.board().size(), theme)?;
    encode(replay, &mut frames).map_err(|error| msg!("verbatim", text = error))
}

fn encode(replay: Arc<Replay>, frames: &mut Frames) -> Result<Vec<u8>, gif::EncodingError> {
    let stride = replay.ticks.div_ceil(MOST_FRAMES).max(1);
    let progress = output::progress_bar(replay.ticks.div_ceil(stride) + 1);
    let mut encoder = Encoder::new(Vec::new(), frames.width, frames.height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let followed = Followed::people(&replay);
    let mut playback = Playback::new(replay);
    let mut shown = Vec::new();
    loop {
        let score = playback.game().snakes()[followed.lead()].score();
        let pixels = frames.draw(&Picture::of(playback.game(), &followed), score);
        let delay = if playback.is_at_end() {
            LAST_DELAY
        } else if stride > 1 {
            THINNED_DELAY
        } else {
            playback.game().tick_length().unwrap_or(UNTIMED_DELAY).clamp(MIN_DELAY, MAX_DELAY)
        };
        let hundredths = ((delay.as_millis() + 5) / 10) as u16;
        let frame = changes(&shown, &pixels, frames.width.into());
        encoder.write_frame(&Frame { delay: hundredths, ..frame })?;
        progress.inc(1);
        if playback.is_at_end() {
            return encoder.into_inner();
        }
        shown = pixels;
        playback.seek(playback.game().ticks() + stride);
    }
}

/// The rectangle that differs from the last frame, transparent wherever it does not.
fn changes(before: &[Rgb], after: &[Rgb], width: usize) -> Frame<'static> {
    let mut changed = Vec::new();
    for (y, row) in after.chunks(width).enumerate() {
        let old_row = before.get(y * width..(y + 1) * width).unwrap_or_default();
        if row != old_row {
            changed.extend(
                (0..width).filter(|&x| old_row.get(x) != Some(&row[x])).map(|x| (x, y, row[x])),
            );
        }
    }
    let columns = || changed.iter().map(|&(x, ..)| x);
    let left = columns().min().unwrap_or(0);
    let top = changed.first().map_or(0, |&(_, y, _)| y);
    let width = columns().max().unwrap_or(0) + 1 - left;
    let height = changed.last().map_or(0, |&(_, y, _)| y) + 1 - top;

    let palette = Palette::of(changed.iter().map(|&(.., colour)| colour));
    let mut indices = vec![TRANSPARENT; width * height];
    for (x, y, colour) in changed {
        indices[(y - top) * width + x - left] = palette.index_of(colour);
    }
    let frame = Frame::from_palette_pixels(
        width as u16,
        height as u16,
        indices,
        palette.bytes(),
        Some(TRANSPARENT),
    );
    Frame { left: left as u16, top: top as u16, ..frame }
}
