#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "analysis/core/text.h"

namespace tactus {

/// A failure that is explained to the user. `what()` is its English text.
class Error : public std::runtime_error {
public:
    explicit Error(Text text) : std::runtime_error(text.str()), text_(std::move(text)) {}
    [[nodiscard]] const Text& text() const { return text_; }

private:
    Text text_;
};

/// Input that cannot be used, or output that cannot be written: exit status 1.
/// The application puts the file's name in front of an error that has none.
class InputError : public Error {
public:
    explicit InputError(Text cause) : Error(std::move(cause)) {}
    InputError(const std::filesystem::path& file, const Text& cause)
        : Error(Text::joined({Text::verbatim(file.string()), cause}, ": ")), namesFile_(true) {}
    InputError(const std::filesystem::path& file, std::size_t line, const Text& cause)
        : Error(tr("%1, line %2: %3").arg(file.string()).arg(line).arg(cause)), namesFile_(true) {}

    [[nodiscard]] bool namesFile() const { return namesFile_; }

private:
    bool namesFile_ = false;
};

/// A table that can be read in more than one way. The text names the option that settles it,
/// and the window offers its import preview.
class AmbiguousInput : public InputError {
public:
    using InputError::InputError;
};

/// A setting that makes no sense: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Unwinds an analysis whose Progress was cancelled.
class Cancelled : public std::exception {};

}  // namespace tactus
