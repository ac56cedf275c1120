//! The daily game's page, with its calendar.

use chrono::{Datelike, Days, Months, NaiveDate};
use tanchishe_content::daily::{YEARS, options};

use crate::shared::{AppRequest, Context, Event, MenuAction, Page, Scene, daily, previews};
use crate::ui::preview::Preview;
use crate::ui::view::{Calendar, CalendarDay};

pub(crate) struct Daily {
    day: NaiveDate,
    preview: Preview,
}

impl Daily {
    pub fn new(day: NaiveDate, context: &Context) -> Self {
        Self { day, preview: previews::game(&options(day), context) }
    }

    fn calendar(&self, context: &Context) -> Calendar {
        let first = self.day.with_day(1).unwrap_or(self.day);
        let mark = |date: NaiveDate| {
            let played = context.progress.ledger.day(date);
            Some(CalendarDay {
                number: date.day(),
                is_played: played.is_some(),
                is_on_time: played.is_some_and(|day| day.on_time),
                is_chosen: date == self.day,
            })
        };
        let mut days = vec![None; first.weekday().num_days_from_monday() as usize];
        days.extend(first.iter_days().take_while(|date| date.month() == first.month()).map(mark));
        Calendar { weekdays: context.text("weekdays").split(' ').map(String::from).collect(), days }
    }
}

impl Scene for Daily {
    fn page(&self, context: &Context) -> Option<Page> {
        let day = self.day;
        let today = context.today();
        let show = |other: Option<NaiveDate>| {
            MenuAction::ShowDay(
                other.filter(|date| YEARS.contains(&date.year())).unwrap_or(day).min(today),
            )
        };
        let one_day = Days::new(1);
        let one_month = Months::new(1);
        let best =
            context.progress.ledger.day(day).map(|played| played.best).filter(|&best| best > 0);
        let best_text = best.map(|best| format!("{} {best}", context.text("best")));
        let mut controls = vec![
            context.control("menu-play", options(day)).value(best_text.unwrap_or_default()),
            context
                .control("daily-day", MenuAction::ShowDay(today))
                .value(if day == today {
                    context.text("daily-today")
                } else {
                    day.format("%m-%d").to_string()
                })
                .steps(show(day.checked_sub_days(one_day)), show(day.checked_add_days(one_day))),
            context
                .control("daily-month", MenuAction::ShowDay(today))
                .value(day.format("%Y-%m").to_string())
                .steps(
                    show(day.checked_sub_months(one_month)),
                    show(day.checked_add_months(one_month)),
                ),
        ];
        controls.extend(
            best.map(|best| context.control("daily-copy", daily::result(day, best, None, context))),
        );
        let standing = if day == today {
            daily::streak(context).unwrap_or_else(|| context.text("daily-no-streak"))
        } else {
            context.text("daily-past")
        };
        Some(Page {
            paragraphs: vec![format!("{}\n{standing}", context.say(&daily::rules(day)))],
            preview: Some(self.preview.clone()),
            calendar: Some(self.calendar(context)),
            ..context.list_with_back("menu-daily", controls)
        })
    }

    fn handle(&mut self, event: Event, context: &mut Context) -> Option<AppRequest> {
        if let Event::Menu(MenuAction::ShowDay(day)) = event {
            *self = Self::new(day, context);
        }
        None
    }
}
