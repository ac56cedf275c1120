//! How each twist looks and sounds.

use tanchishe_engine::{Cell, Direction, Game, Twist};

use super::effect::Note;
use super::figures::Emblem;

pub struct TwistLook {
    /// Stands for it on its card, and gives its bursts their colour.
    pub emblem: Emblem,
    /// It is played at the twist's main event.
    pub sound: &'static [Note],
    /// It is played at a small step toward that event.
    pub hint: &'static [Note],
    /// Whether the board shakes with its sound.
    pub shakes: bool,
}

const fn look(emblem: Emblem, sound: &'static [Note]) -> TwistLook {
    TwistLook { emblem, sound, hint: &[], shakes: false }
}

impl TwistLook {
    pub fn of(twist: Twist) -> &'static Self {
        &LOOKS[twist as usize]
    }

    const fn hinted(self, hint: &'static [Note]) -> Self {
        Self { hint, ..self }
    }

    const fn shaking(self) -> Self {
        Self { shakes: true, ..self }
    }
}

const UP_RIGHT: [Direction; 2] = [Direction::Right, Direction::Up];

/// In the order of `Twist::ALL`.
static LOOKS: [TwistLook; Twist::ALL.len()] = [
    look(Emblem::Halo { is_resting: true }, &[(330, 260, 70)]),
    look(Emblem::Bricks, &[(150, 110, 120)]),
    look(Emblem::Whirl { pair: 0 }, &[(900, 300, 60), (300, 1_300, 90)]),
    look(Emblem::Skull, &[(500, 380, 90), (460, 300, 90), (400, 220, 120)]),
    look(Emblem::Key { pair: 0 }, &[(1_500, 1_500, 30), (1_100, 1_100, 30), (1_760, 1_760, 90)]),
    look(Emblem::Twins, &[(620, 990, 60), (990, 620, 60)]),
    look(Emblem::ShutEyes, &[(990, 400, 70), (400, 800, 70)]),
    look(Emblem::Coin { worth: 10 }, &[(988, 988, 60), (1_319, 1_319, 200)])
        .hinted(&[(1_319, 1_319, 110)]),
    look(Emblem::Wings { drift: UP_RIGHT }, &[]).hinted(&[(700, 840, 25)]),
    look(Emblem::Sparkles, &[(660, 660, 45), (830, 830, 45), (990, 990, 45), (1_320, 1_320, 90)]),
    look(Emblem::Crate, &[(200, 160, 40), (500, 1_000, 90)]).hinted(&[(170, 140, 45)]),
    look(Emblem::Bomb { count: 9 }, &[(140, 35, 300)]).hinted(&[(1_800, 1_800, 40)]).shaking(),
    look(Emblem::Stone, &[(420, 180, 60), (260, 90, 130)]).hinted(&[(210, 120, 30)]),
    look(Emblem::Moon, &[(400, 1_400, 160)]),
    look(Emblem::Pin, &[]).hinted(&[(260, 420, 30)]),
    look(Emblem::Stripes { is_bright: true }, &[(120, 70, 200)])
        .hinted(&[(880, 880, 70), (660, 660, 70)])
        .shaking(),
];

/// What the snake in `seat` wears on its head.
pub fn badge(game: &Game, seat: usize) -> Option<Emblem> {
    let status = game.status(seat);
    if status.dizzy_ticks > 0 {
        Some(Emblem::Daze)
    } else if game.rules().twists.prevents_crashes() {
        Some(Emblem::Halo { is_resting: status.is_waiting })
    } else {
        None
    }
}

/// What it wears on its tail.
pub fn tail_badge(game: &Game, seat: usize) -> Option<(Cell, Emblem)> {
    let snake = Some(&game.snakes()[seat]).filter(|snake| snake.length() > 1)?;
    let twists = game.rules().twists;
    if twists.reverses_after_meal() {
        Some((snake.tail(), Emblem::ShutEyes))
    } else if twists.keeps_tail() {
        Some((snake.tail(), Emblem::Pin))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::ThemeName;

    #[test]
    fn no_two_twists_look_or_sound_alike_even_without_colour() {
        let traits = |look: &TwistLook| {
            (look.emblem.figure(ThemeName::Dark.theme()).letters, (look.sound, look.hint))
        };
        for (index, (letters, sounds)) in LOOKS.iter().map(traits).enumerate() {
            assert!(sounds.0.len() + sounds.1.len() > 0 && letters.iter().all(char::is_ascii));
            assert!(
                LOOKS[..index]
                    .iter()
                    .map(traits)
                    .all(|other| other.0 != letters && other.1 != sounds)
            );
        }
    }
}
