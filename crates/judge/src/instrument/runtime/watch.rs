//! Reads state before and after the body of a call.

/// State that outlives the call: what a `&mut` argument points to, or a `static mut`. The body
/// owns the reference, and may move it or return a part of it, so only a pointer can see the state
/// afterwards. It is used just before and just after the body, never during it.
pub struct Watch<T: ?Sized>(pub *mut T);

impl<T: ?Sized> Watch<T> {
    /// For state that changes behind `&`. It is only ever read.
    #[inline(always)]
    pub fn shared(state: &T) -> Self {
        Self(std::ptr::from_ref(state).cast_mut())
    }

    #[inline(always)]
    pub fn get(&self) -> &T {
        unsafe { &*self.0 }
    }

    #[allow(clippy::mut_from_ref)]
    pub fn get_mut(&self) -> &mut T {
        unsafe { &mut *self.0 }
    }
}
