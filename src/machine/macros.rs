//! What the instruction sets' files have in common.

#![allow(unused_macros, unused_imports, reason = "each processor uses its own share")]

/// Declares methods of a token whose bodies are intrinsics of its instruction set.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $name(self, $($argument: $type),*) -> $output {
            // SAFETY: `self` proves that the processor has the instructions. The bodies use no
            // pointers, and transmute only between plain integers of the same total size.
            unsafe { $body }
        }
    )*};
}

/// A row is four 128-bit vectors.
macro_rules! each_quarter {
    ($operation:ident, $($row:ident),*) => {
        [$operation($($row[0]),*), $operation($($row[1]),*), $operation($($row[2]),*), $operation($($row[3]),*)]
    };
}

pub(super) use {each_quarter, intrinsics};
