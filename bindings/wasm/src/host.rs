//! What the module asks of JavaScript.

use pentad::bindings::host;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ file(name: string): Uint8Array | undefined; isStopped(): boolean }"
    )]
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method)]
    fn file(this: &Host, name: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = isStopped)]
    fn is_stopped(this: &Host) -> bool;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

thread_local! {
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

/// A copy, since a method that throws would leave the cell borrowed.
fn current() -> Option<Host> {
    HOST.with_borrow(Clone::clone)
}

/// `file` gives the proof or a rule's weights, and `isStopped` is asked many times a millisecond.
#[wasm_bindgen(js_name = setHost)]
pub fn set_host(host: Host) {
    HOST.set(Some(host));
    // A panic is otherwise a trap with no words.
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    host::set_host(host::Host {
        file: |name| current()?.file(name),
        is_stopped: || current().is_some_and(|host| host.is_stopped()),
        entropy: || random().to_bits(),
    });
}
