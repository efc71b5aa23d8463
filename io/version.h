#pragma once

namespace tactus::io {

/// Such as "1.0.0". Every document records it.
const char* productVersion();

}  // namespace tactus::io
