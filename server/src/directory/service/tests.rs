//! The service under test.
