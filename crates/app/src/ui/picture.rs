//! A board as shapes. The terminal, the window and the GIF draw this and nothing else, so it names
//! no rule and can show a game that is not ours.

use tanchishe_engine::{Board, Cell, Direction, Food, Game, Light, Size, Thing, ThingKind};
use tanchishe_play::{Followed, Glide};

use super::coat::Coat;
use super::colour::Rgb;
use super::figure::{Figure, Layer};
use super::figures::Emblem;
use super::skin::Skin;
use super::theme::Theme;
use super::twist_looks;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub size: Size,
    /// Whether the edges are open.
    pub wraps: bool,
    /// In the order of drawing.
    pub items: Vec<Item>,
    pub snakes: Vec<SnakePicture>,
    /// Another run, played beside this one. Nothing can hit it.
    pub ghost: Option<SnakePicture>,
    /// If there are any, only food and what glows can be seen outside them.
    pub lights: Vec<Light>,
    /// The cell to keep in view.
    pub focus: Cell,
    /// Whether several players need to see it, so that it cannot follow one of them.
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub cell: Cell,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Wall,
    /// The two ends of a pair look alike. An end that has no partner yet has no pair.
    Portal {
        pair: Option<usize>,
    },
    /// A step that is planned.
    Path,
    /// Where a snake will begin.
    Start {
        skin: Skin,
        heading: Direction,
    },
    /// Drawn over the snakes, since it may lie under one. Out of view, it is pointed to.
    Food,
    /// Any other thing. Its figure says how to draw it.
    Emblem(Emblem),
}

/// A cell of a snake, with the way from it to the one before. There is none across a jump.
pub type Link = (Cell, Option<Direction>);

#[derive(Clone, Debug, PartialEq)]
pub struct SnakePicture {
    pub skin: Skin,
    /// Worn over the skin.
    pub coat: Option<Coat>,
    pub head: Cell,
    /// The cells behind the head. Two in a row are far apart where it wraps or takes a portal.
    pub body: Vec<Link>,
    pub heading: Direction,
    /// Where it will turn at the next tick, so that its eyes can look there now.
    pub gaze: Direction,
    pub crashed: bool,
    /// Drawn on its head.
    pub badge: Option<Emblem>,
    /// Whether it moved in the last tick, for a front end that draws the way between two cells.
    pub glides: bool,
    /// The cell that its tail left then.
    pub vacated: Option<Link>,
}

impl Picture {
    /// A game at rest.
    pub fn of(game: &Game, followed: &Followed) -> Self {
        Self::in_motion(game, followed, &Glide::default(), |_| None)
    }

    pub(crate) fn in_motion(
        game: &Game,
        followed: &Followed,
        glide: &Glide,
        next_turn: impl Fn(usize) -> Option<Direction>,
    ) -> Self {
        let mut picture = Self::of_things(game.board(), game.things());
        for (seat, snake) in game.snakes().iter().enumerate() {
            // A snake that has crashed is left out, except in the picture of the end.
            if snake.is_running() || game.is_over() {
                let moving = SnakePicture::in_motion(game, seat, glide);
                picture.snakes.push(SnakePicture {
                    gaze: next_turn(seat).unwrap_or(snake.heading()),
                    badge: if moving.crashed { None } else { twist_looks::badge(game, seat) },
                    ..moving
                });
                let on_tail = twist_looks::tail_badge(game, seat);
                picture.items.extend(
                    on_tail.map(|(cell, emblem)| Item { cell, look: Look::Emblem(emblem) }),
                );
                // The last picture shows what the player ran into.
                if !game.is_over() {
                    picture.lights.extend(game.light(seat));
                }
            }
        }
        Self { focus: game.snakes()[followed.lead()].head(), ..picture }
    }

    pub(crate) fn of_things(board: &Board, things: impl Iterator<Item = Thing>) -> Self {
        let item = |Thing { kind, cell, .. }| Item { cell, look: Look::of(kind) };
        Self {
            wraps: board.wraps(),
            items: things.map(item).collect(),
            ..Self::empty(board.size())
        }
    }

    pub fn empty(size: Size) -> Self {
        Self {
            size,
            wraps: false,
            items: Vec::new(),
            snakes: Vec::new(),
            ghost: None,
            lights: Vec::new(),
            focus: Cell::new(0, 0),
            is_shared: false,
        }
    }

    /// Among several snakes, colours and patterns say who is who, so only a lone one wears it.
    #[must_use]
    pub(crate) fn wearing(mut self, coat: Option<Coat>) -> Self {
        if let [snake] = &mut self.snakes[..]
            && snake.skin == Skin::Plain
        {
            snake.coat = coat;
        }
        self
    }

    /// Numbers the listed food that is to follow the one on the board.
    pub(crate) fn number_coming_food(&mut self, game: &Game) {
        let Food::Listed(list) = &game.rules().food else { return };
        let coming = (1..).zip(list).skip(game.snakes()[0].eaten() as usize + 1);
        let item = |(number, &cell)| Item { cell, look: Look::Emblem(Emblem::Turn { number }) };
        self.items.extend(coming.map(item));
    }

    pub fn cells_of(&self, look: Look) -> impl Iterator<Item = Cell> {
        self.items.iter().filter(move |item| item.look == look).map(|item| item.cell)
    }

    /// The figures on the cells that are `in_view`, lowest layer first.
    pub fn figures(&self, theme: &Theme, in_view: impl Fn(Cell) -> bool) -> Vec<(Cell, Figure)> {
        let figure = |&Item { cell, look }| match look {
            Look::Emblem(emblem) if in_view(cell) => Some((cell, emblem.figure(theme))),
            _ => None,
        };
        let mut figures: Vec<_> = self.items.iter().filter_map(figure).collect();
        figures.sort_by_key(|(_, figure)| figure.layer);
        figures
    }

    /// The ghost as a figure on each of its cells, for a look in which snakes do not glide.
    pub fn ghost_figures(&self, theme: &Theme) -> impl Iterator<Item = (Cell, Figure)> {
        let cells = self.ghost.iter().flat_map(SnakePicture::cells).enumerate();
        cells.map(|(index, cell)| (cell, Emblem::Ghost { is_head: index == 0 }.figure(theme)))
    }

    /// The cells that a player is after: food, and what leads to food.
    pub fn prizes(&self, theme: &Theme) -> impl Iterator<Item = Cell> {
        let is_prize = |item: &&Item| match item.look {
            Look::Emblem(emblem) => emblem.figure(theme).layer == Layer::Prize,
            look => look == Look::Food,
        };
        self.items.iter().filter(is_prize).map(|item| item.cell)
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.lights.is_empty() || self.lights.iter().any(|light| light.reaches(cell))
    }
}

impl Look {
    fn of(kind: ThingKind) -> Self {
        Self::Emblem(match kind {
            ThingKind::Wall => return Self::Wall,
            ThingKind::Portal { pair } => return Self::Portal { pair: Some(pair) },
            ThingKind::Food => return Self::Food,
            ThingKind::Warp { pair } => Emblem::Whirl { pair },
            ThingKind::Wings { drift } => Emblem::Wings { drift },
            ThingKind::Spare => Emblem::Sparkles,
            ThingKind::Poison => Emblem::Skull,
            ThingKind::Lock { pair } => Emblem::Lock { pair },
            ThingKind::Key { pair } => Emblem::Key { pair },
            ThingKind::Bonus { worth } => Emblem::Coin { worth },
            ThingKind::Box => Emblem::Crate,
            ThingKind::Mark => Emblem::Target,
            ThingKind::Mine { count } => Emblem::Bomb { count },
            ThingKind::Stone => Emblem::Stone,
            ThingKind::Crack => Emblem::Crack,
            ThingKind::Warning { ticks } => {
                Emblem::Stripes { is_bright: ticks.div_ceil(2) % 2 == 1 }
            }
            _ => unreachable!("{kind:?} has no emblem"),
        })
    }
}

impl SnakePicture {
    /// At rest, and looking ahead.
    pub fn new(skin: Skin, head: Cell, heading: Direction, body: Vec<Link>) -> Self {
        Self {
            skin,
            coat: None,
            head,
            body,
            heading,
            gaze: heading,
            crashed: false,
            badge: None,
            glides: false,
            vacated: None,
        }
    }

    pub(crate) fn in_motion(game: &Game, seat: usize, glide: &Glide) -> Self {
        let snake = &game.snakes()[seat];
        let link = |(newer, older)| (older, game.board().way_between(older, newer));
        let body = snake.body().zip(snake.body().skip(1)).map(link).collect();
        Self {
            crashed: snake.crash().is_some(),
            glides: glide.heads[seat] == Some(snake.head()),
            vacated: glide.vacated[seat].map(|cell| link((snake.tail(), cell))),
            ..Self::new(Skin::of_seat(seat), snake.head(), snake.heading(), body)
        }
    }

    /// The colour of its cell number `index` of `length`, counted from the head.
    pub fn colour(&self, theme: &Theme, index: usize, length: usize) -> Rgb {
        let own = || theme.snake_colour(self.skin, index, length);
        self.coat.map_or_else(own, |coat| coat.colour(theme, index, length))
    }

    /// Like [`colour`](Self::colour), but in six steps, so that few cells change colour as the snake moves.
    pub fn shade(&self, theme: &Theme, index: usize) -> Rgb {
        self.colour(theme, index.min(1) + 2 * (6 * index / self.length().max(12)), 12)
    }

    /// The skin whose markings its body has.
    pub fn pattern(&self) -> Skin {
        self.coat.map_or(self.skin, |coat| coat.pattern)
    }

    pub fn length(&self) -> usize {
        self.body.len() + 1
    }

    /// Head first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        [self.head].into_iter().chain(self.body.iter().map(|&(cell, _)| cell))
    }
}
