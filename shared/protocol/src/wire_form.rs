//! Gives a type a form on the wire, although the type itself may know nothing of serde.
//!
//! The simulation's types do not derive serde. For each, this crate declares a private twin with
//! `#[serde(remote = "...")]`, which fixes the order of its fields and variants on the wire. Serde
//! then reads and writes the real type directly, so nothing is converted or copied, and the build
//! fails if a twin lacks a field or a variant.
//!
//! Serde's `remote` does not see through `Box`, `Option` or `Vec`, and [`WireForm`] does. Mark a
//! field with `#[serde(with = "WireForm")]` if its type has a twin, or holds a type that has one.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Serde's two traits under a name of this crate's, which it may implement for foreign types.
pub trait WireForm: Sized {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error>;

    fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Self, D::Error>;
}

/// Implements [`WireForm`]. `Kill => WireKill` uses a twin, and a plain `Hello` uses the type's own
/// serde derive.
macro_rules! impl_wire_form {
    ($($type:ty => $twin:ty),+ $(,)?) => {
        $($crate::wire_form::impl_wire_form!($type, <$twin>::serialize, <$twin>::deserialize);)+
    };
    ($type:ty) => {
        $crate::wire_form::impl_wire_form!(
            $type,
            serde::Serialize::serialize,
            serde::Deserialize::deserialize
        );
    };
    ($type:ty, $serialize:expr, $deserialize:expr) => {
        impl $crate::wire_form::WireForm for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                $serialize(self, out)
            }

            fn deserialize<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                $deserialize(input)
            }
        }
    };
}
pub(crate) use impl_wire_form;

/// Passes a value to code that asks for `Serialize`.
pub(crate) struct Outgoing<'a, T>(pub &'a T);

impl<T: WireForm> Serialize for Outgoing<'_, T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(out)
    }
}

/// Receives a value from code that asks for `Deserialize`.
pub(crate) struct Incoming<T>(pub T);

impl<'de, T: WireForm> Deserialize<'de> for Incoming<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        T::deserialize(input).map(Incoming)
    }
}

impl<T: WireForm> WireForm for Box<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        T::serialize(self, out)
    }

    fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        T::deserialize(input).map(Box::new)
    }
}

impl<T: WireForm> WireForm for Option<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.as_ref().map(Outgoing).serialize(out)
    }

    fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let option: Option<Incoming<T>> = Deserialize::deserialize(input)?;
        Ok(option.map(|Incoming(value)| value))
    }
}

impl<T: WireForm> WireForm for Vec<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.iter().map(Outgoing))
    }

    fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let items: Vec<Incoming<T>> = Deserialize::deserialize(input)?;
        Ok(items.into_iter().map(|Incoming(item)| item).collect())
    }
}
