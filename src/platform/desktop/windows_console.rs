//! The console on Windows, where a program is built either for the command line or for the desktop.
//!
//! This one is built for the command line, or a shell would not wait for it or see its exit status. From Windows 11
//! 24H2, `assets/windows.manifest` keeps a double click from opening a console. On older versions one opens, and is
//! closed here.
#![allow(unsafe_code)]

use std::io::{IsTerminal, stderr, stdout};
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Closes the console if it was opened for this program alone. A shell's console stays, and so does redirection.
pub(crate) fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the length is that of the array.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } != 1 {
        return;
    }
    // The console's handles are about to be closed, and a file that is opened later could be given the same number.
    for (stream, is_console) in
        [(STD_OUTPUT_HANDLE, stdout().is_terminal()), (STD_ERROR_HANDLE, stderr().is_terminal())]
    {
        if is_console {
            // SAFETY: a null handle means no stream, and Rust discards what is written to it.
            unsafe { SetStdHandle(stream, null_mut()) };
        }
    }
    // SAFETY: nothing will write to the console again.
    unsafe { FreeConsole() };
}

/// Shows an error in a message box if there is no standard error to print it on, as after a double click.
pub(crate) fn show_unprintable_error(message: &str) {
    let text = Vec::from_iter(message.encode_utf16().chain([0]));
    // Not translated: the title is the name of the game.
    // SAFETY: both strings end with a zero and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), w!("Space Elevator"), MB_ICONERROR);
        }
    }
}
