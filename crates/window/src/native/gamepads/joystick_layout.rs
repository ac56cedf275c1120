//! Whether a Linux joystick file belongs to a pad, and what its axes and buttons are.
//!
//! The kernel also makes such files for accelerometers and other devices that have an axis. It
//! numbers each device's axes and buttons from 0, so one number is Start on one pad and a trigger
//! on another. The device's `modalias` in sysfs lists the codes behind the numbers.

use tanchishe_engine::Direction;

// These are the codes of linux/input-event-codes.h.
const ABS_X: u16 = 0x00;
const ABS_Y: u16 = 0x01;
const ABS_HAT0X: u16 = 0x10;
const ABS_HAT0Y: u16 = 0x11;
const BTN_JOYSTICK: u16 = 0x120;
const BTN_GAMEPAD: u16 = 0x130;
const BTN_START: u16 = 0x13b;
const BTN_THUMBR: u16 = 0x13e;
const BTN_DPAD_UP: u16 = 0x220;
const BTN_DPAD_DOWN: u16 = 0x221;
const BTN_DPAD_LEFT: u16 = 0x222;
const BTN_DPAD_RIGHT: u16 = 0x223;

const MICROSOFT: &str = "v045E";
/// How far Start comes after the first button, on a pad with no driver of its own.
const MICROSOFT_START_OFFSET: u16 = 7;
const USUAL_START_OFFSET: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    StickX,
    StickY,
    DpadX,
    DpadY,
    /// One arm of a D-pad that is made of four buttons.
    Dpad(Direction),
    Accept,
    Back,
    Start,
}

pub struct Layout {
    /// The code of each axis and of each button, by its number in the joystick file.
    axes: Vec<u16>,
    buttons: Vec<u16>,
    accept: u16,
    start: u16,
}

impl Layout {
    /// Reads a line such as `input:b0003v045Ep028Ee0114-e0,1,3,k130,131,ra0,1,mlsfw`.
    /// Returns `None` for a device that is not a pad.
    pub fn of_pad(modalias: &str) -> Option<Self> {
        let (ids, lists) = modalias.split_once('-')?;
        let mut buttons = codes(lists, 'k');
        // The kernel numbers these first, and no lower code is a pad's.
        buttons.retain(|&code| code >= BTN_JOYSTICK);
        let accept = [BTN_GAMEPAD, BTN_JOYSTICK].into_iter().find(|code| buttons.contains(code))?;

        // A pad with no driver of its own gets one code after another, whatever its buttons are.
        // Those with fifteen or more are laid out so that the codes are right.
        let has_first_ten = (accept..accept + 10).all(|code| buttons.contains(&code));
        let start = if !has_first_ten || buttons.contains(&BTN_THUMBR) {
            BTN_START
        } else if ids.contains(MICROSOFT) {
            accept + MICROSOFT_START_OFFSET
        } else {
            accept + USUAL_START_OFFSET
        };
        Some(Self { axes: codes(lists, 'a'), buttons, accept, start })
    }

    pub fn axis(&self, number: u8) -> Option<Control> {
        match *self.axes.get(usize::from(number))? {
            ABS_X => Some(Control::StickX),
            ABS_Y => Some(Control::StickY),
            ABS_HAT0X => Some(Control::DpadX),
            ABS_HAT0Y => Some(Control::DpadY),
            _ => None,
        }
    }

    pub fn button(&self, number: u8) -> Option<Control> {
        match *self.buttons.get(usize::from(number))? {
            code if code == self.accept => Some(Control::Accept),
            code if code == self.accept + 1 => Some(Control::Back),
            code if code == self.start => Some(Control::Start),
            BTN_DPAD_UP => Some(Control::Dpad(Direction::Up)),
            BTN_DPAD_DOWN => Some(Control::Dpad(Direction::Down)),
            BTN_DPAD_LEFT => Some(Control::Dpad(Direction::Left)),
            BTN_DPAD_RIGHT => Some(Control::Dpad(Direction::Right)),
            _ => None,
        }
    }
}

/// Each list begins with a small letter, and its codes are hexadecimal, in capitals and ascending.
fn codes(lists: &str, letter: char) -> Vec<u16> {
    let (_, rest) = lists.split_once(letter).unwrap_or_default();
    let list = rest.split(char::is_lowercase).next().unwrap_or_default();
    list.split(',').filter_map(|code| u16::from_str_radix(code, 16).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start_buttons(vendor: &str, codes: impl IntoIterator<Item = u16>) -> Vec<u8> {
        let keys: String = codes.into_iter().map(|code| format!("{code:X},")).collect();
        let modalias = format!("input:b0003v{vendor}p0001e0110-e0,1,3,k{keys}ra0,1,mlsfw\n");
        let layout = Layout::of_pad(&modalias).unwrap();
        (0..=u8::MAX).filter(|&number| layout.button(number) == Some(Control::Start)).collect()
    }

    #[test]
    fn an_accelerometer_and_a_virtual_mouse_are_not_pads() {
        assert!(Layout::of_pad("input:b0019v0000p0000e0000-e0,3,kra0,1,2,mlsfw\n").is_none());
        let mouse = "input:b0003v80EEp0021e0110-e0,1,2,3,k110,111,112,113,r8,a0,1,m4,lsfw\n";
        assert!(Layout::of_pad(mouse).is_none());
        assert!(Layout::of_pad("").is_none());
    }

    #[test]
    fn only_start_is_start_whatever_its_number() {
        // Number 9 is a click of the left stick here. The key below the pad's codes is Share.
        let xbox = [0xa7, 0x130, 0x131, 0x133, 0x134, 0x136, 0x137];
        assert_eq!(start_buttons("045E", xbox.into_iter().chain(0x13a..=0x13e)), [7]);
        // Number 7 is R2 here.
        let sony = [0x130, 0x131, 0x133, 0x134];
        assert_eq!(start_buttons("054C", sony.into_iter().chain(0x136..=0x13e)), [9]);
    }

    #[test]
    fn a_pad_with_no_driver_of_its_own_has_start_in_the_usual_place() {
        assert_eq!(start_buttons("0079", 0x120..0x12c), [9]);
        assert_eq!(start_buttons("0F0D", 0x130..0x13e), [9]);
        assert_eq!(start_buttons("045E", 0x130..0x13a), [7]);
        assert_eq!(start_buttons("2DC8", 0x130..0x13f), [11]);
    }
}
