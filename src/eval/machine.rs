//! All that depends on the processor or the operating system, and all `unsafe`.

#![allow(unsafe_code)]

use std::sync::atomic::AtomicU64;

/// Zeroed memory whose pages are not touched until they are used.
pub fn zeroed_words(count: usize) -> Box<[AtomicU64]> {
    // SAFETY: all zeros is a valid `AtomicU64`.
    let words = unsafe { Box::new_zeroed_slice(count).assume_init() };
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&words);
    words
}

/// Random access to small pages misses the address cache nearly every time.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    use std::ffi::{c_int, c_void};
    unsafe extern "C" {
        fn madvise(address: *mut c_void, length: usize, advice: c_int) -> c_int;
    }
    const MADV_HUGEPAGE: c_int = 14;
    const HUGE_PAGE: usize = 2 << 20;
    if let Some(aligned) = words.get(words.as_ptr().align_offset(HUGE_PAGE)..) {
        // SAFETY: the range is ours, and this advice changes no contents. Failure is harmless.
        unsafe { madvise(aligned.as_ptr().cast_mut().cast(), size_of_val(aligned), MADV_HUGEPAGE) };
    }
}

/// Starts loading `data` into the cache.
#[inline(always)]
pub fn prefetch<T>(data: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no visible effect.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(data).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = data;
}

/// The largest of `values` that is less than `ceiling`.
pub fn largest_below(values: &[i32], ceiling: i32) -> Option<i32> {
    let below = values.iter().map(|&value| if value < ceiling { value } else { i32::MIN });
    Some(below.fold(i32::MIN, i32::max)).filter(|&largest| largest != i32::MIN)
}
