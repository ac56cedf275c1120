//! Calls into the system's own libraries. This is the project's only unsafe code.

#![allow(unsafe_code)]

/// Libraries that are loaded at run time, so that building needs no `-dev` package.
#[cfg(target_os = "linux")]
pub mod linux {
    use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

    use libloading::Library;
    use tanchishe_text::{Message, msg};

    const X11: &[&str] = &[
        "libX11.so.6",
        "libX11-xcb.so.1",
        "libXcursor.so.1",
        "libXi.so.6",
        "libxkbcommon-x11.so.0",
    ];
    const WAYLAND: &[&str] =
        &["libwayland-client.so.0", "libwayland-egl.so.1", "libxkbcommon.so.0"];
    /// Either will do.
    const OPENGL: [&str; 2] = ["libGL.so.1", "libEGL.so.1"];

    fn load(name: &str) -> Option<Library> {
        // SAFETY: these are the system's own libraries, whose initialisers are fit to run at any time.
        unsafe { Library::new(name) }.ok()
    }

    /// winit panics over some of these, so they are looked for first.
    pub fn check_display() -> Result<(), Message> {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let needed = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
            WAYLAND
        } else if is_set("DISPLAY") {
            X11
        } else {
            return Err(msg!("window-no-display"));
        };
        // They stay loaded, since winit is about to ask for them.
        let loads = |name: &str| load(name).map(std::mem::forget).is_some();
        if let Some(name) = needed.iter().copied().find(|name| !loads(name)) {
            return Err(msg!("window-no-library", name = name));
        }
        if !OPENGL.into_iter().any(loads) {
            return Err(msg!("window-no-library", name = OPENGL[0]));
        }
        Ok(())
    }

    type Pcm = *mut c_void;
    type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
    type SetParams =
        unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
    type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
    type Command = unsafe extern "C" fn(Pcm) -> c_int;
    type SetErrorSink = unsafe extern "C" fn(extern "C" fn()) -> *const c_void;

    const RATE: u32 = 44_100;
    const PLAYBACK: c_int = 0;
    const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
    const INTERLEAVED: c_int = 3;
    const LATENCY_MICROS: c_uint = 40_000;

    /// ALSA's default device. It stays open until the program ends.
    pub struct Alsa {
        pcm: Pcm,
        prepare: Command,
        write: Write,
        drain: Command,
        _library: Library,
    }

    impl Alsa {
        pub fn open() -> Option<Self> {
            extern "C" fn say_nothing() {}
            let library = load("libasound.so.2")?;
            let mut pcm = std::ptr::null_mut();
            // SAFETY: the types are those of alsa/pcm.h, and `pcm` is used only after it was opened.
            // The error sink ignores its arguments, which the C calling convention allows.
            unsafe {
                library.get::<SetErrorSink>(b"snd_lib_error_set_local").ok()?(say_nothing);
                let open = library.get::<Open>(b"snd_pcm_open").ok()?;
                let set_params = library.get::<SetParams>(b"snd_pcm_set_params").ok()?;
                if open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0
                    || set_params(pcm, SIGNED_16_BITS, INTERLEAVED, 1, RATE, 1, LATENCY_MICROS) < 0
                {
                    return None;
                }
                let prepare = *library.get(b"snd_pcm_prepare").ok()?;
                let write = *library.get(b"snd_pcm_writei").ok()?;
                let drain = *library.get(b"snd_pcm_drain").ok()?;
                Some(Self { pcm, prepare, write, drain, _library: library })
            }
        }

        pub fn rate(&self) -> u32 {
            RATE
        }

        /// Takes each block only once the device is about to need it. One that fails just stays silent.
        pub fn play(&self, blocks: impl Iterator<Item = Vec<f32>>) {
            // SAFETY: the device is open, its library is loaded, and `frames` is as long as is said.
            unsafe {
                (self.prepare)(self.pcm);
                for block in blocks {
                    let frames: Vec<i16> =
                        block.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect();
                    // After it has run dry, a device takes nothing until it is prepared again.
                    if (self.write)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong) < 0 {
                        (self.prepare)(self.pcm);
                    }
                }
                (self.drain)(self.pcm);
            }
        }
    }
}

/// On Windows a program with a window has no console, and so nowhere to print help or errors.
#[cfg(windows)]
pub mod console {
    use tanchishe_text::{Lang, Message};

    const PARENT: u32 = u32::MAX;
    const ERROR_ICON: u32 = 0x10;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
        safe fn FreeConsole() -> i32;
    }

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: usize, text: *const u16, title: *const u16, style: u32) -> i32;
    }

    /// Prints from now on to the console that started the program, if one did.
    pub fn join() -> bool {
        AttachConsole(PARENT) != 0
    }

    /// Plays without the console, since closing that would end the game.
    pub fn apart(lang: Lang, play: impl FnOnce() -> Result<(), Message>) -> Result<(), Message> {
        FreeConsole();
        let played = play();
        let has_console = join();
        if !has_console && let Err(problem) = &played {
            let wide = |text: String| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
            let text = wide(lang.say(problem));
            let title = wide(lang.text("game-name"));
            // SAFETY: both strings end in a zero, and outlive the call.
            unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), ERROR_ICON) };
        }
        played
    }
}
