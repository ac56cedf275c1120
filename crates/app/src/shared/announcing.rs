//! From what happened in a tick to what is seen, heard and felt.

use std::time::Duration;

use tanchishe_engine::{Event, Game, Outcome};
use tanchishe_play::Followed;

use super::Context;
use crate::ui::effect::{Burst, BurstKind, Effect, Sound};
use crate::ui::skin::Skin;
use crate::ui::twist_looks::TwistLook;

/// A meal within this time of the last one sounds higher.
const QUICK_MEAL: Duration = Duration::from_millis(2_500);

#[derive(Default)]
pub(crate) struct MealStreak {
    last_meal: Option<Duration>,
    length: u8,
}

impl MealStreak {
    /// Returns how many quick meals came before this one.
    fn add(&mut self, now: Duration) -> u8 {
        let is_quick = self.last_meal.is_some_and(|last| now <= last + QUICK_MEAL);
        self.length = if is_quick { self.length.saturating_add(1) } else { 0 };
        self.last_meal = Some(now);
        self.length
    }
}

impl Context {
    pub fn play_sound(&mut self, sound: Sound) {
        if self.settings.sound && self.settings.volume > 0 {
            self.effects.push(Effect::Sound { sound, volume: self.settings.volume });
        }
    }

    /// Has the front end mark a game's meals, twists and endings. They sound as the followed seats fared.
    pub fn announce(&mut self, news: &[Event], game: &Game, followed: &Followed) {
        let orientation = self.orientation(game, followed);
        let mut sounds = Vec::new();
        for &event in news {
            if let Some(Burst { cell, kind }) = burst_of(event, game) {
                self.effects
                    .push(Effect::Burst(Burst { cell: orientation.cell_on_screen(cell), kind }));
            }
            // The same sound twice at once would only be louder.
            if let Some(sound) = self.sound_of(event, game, followed)
                && !sounds.contains(&sound)
            {
                sounds.push(sound);
            }
        }
        for sound in sounds {
            self.play_sound(sound);
        }
    }

    /// Buzzes a phone if one of these seats, which people here steer, has crashed.
    pub fn feel_crashes(&mut self, news: &[Event], game: &Game, seats: &[usize]) {
        let is_own_crash = |event: &Event| matches!(*event, Event::Ended { seat, .. } if seats.contains(&seat) && game.snakes()[seat].crash().is_some());
        if self.by_touch && self.settings.motion && news.iter().any(is_own_crash) {
            self.effects.push(Effect::Buzz);
        }
    }

    fn sound_of(&mut self, event: Event, game: &Game, followed: &Followed) -> Option<Sound> {
        let has_won = |&seat: &usize| game.snakes()[seat].outcome() == Outcome::Won;
        Some(match event {
            Event::Twisted { twist, is_slight: true, .. } => Sound::Tune(TwistLook::of(twist).hint),
            Event::Twisted { twist, .. } => Sound::Tune(TwistLook::of(twist).sound),
            Event::Ate { seat, .. } if followed.seats().contains(&seat) => {
                Sound::Eat { streak: self.meals.add(self.now) }
            }
            Event::Ate { .. } => Sound::Eat { streak: 0 },
            Event::Ended { .. } if followed.seats().iter().any(has_won) => Sound::Win,
            Event::Ended { .. } => Sound::Crash,
            _ => return None,
        })
    }
}

fn burst_of(event: Event, game: &Game) -> Option<Burst> {
    let (cell, kind) = match event {
        Event::Twisted { twist, cell, is_slight: false, .. } => {
            let &TwistLook { emblem, shakes, .. } = TwistLook::of(twist);
            (cell, if shakes { BurstKind::Blast(emblem) } else { BurstKind::Puff(emblem) })
        }
        Event::Ate { seat, cell, points, .. } => {
            (cell, BurstKind::Meal { skin: Skin::of_seat(seat), points })
        }
        Event::Ended { seat, outcome: Outcome::Won, .. } => {
            (game.snakes()[seat].head(), BurstKind::Win)
        }
        Event::Ended { seat, .. } => {
            (game.snakes()[seat].head(), BurstKind::Crash { skin: Skin::of_seat(seat) })
        }
        _ => return None,
    };
    Some(Burst { cell, kind })
}
