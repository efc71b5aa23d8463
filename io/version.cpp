#include "io/version.h"

namespace tactus::io {

const char* productVersion() {
    return TACTUS_VERSION;
}

}  // namespace tactus::io
