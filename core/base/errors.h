#pragma once

#include <QString>

#include <stdexcept>

namespace driftlab {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A file, value or argument is wrong.
class InputError : public Error {
public:
    using Error::Error;
};

/// A compute device is missing, lost or unable to do the work.
class DeviceError : public Error {
public:
    using Error::Error;
};

class DeviceOutOfMemory : public DeviceError {
public:
    using DeviceError::DeviceError;
};

/// A result could not be written.
class OutputError : public Error {
public:
    using Error::Error;
};

} // namespace driftlab
