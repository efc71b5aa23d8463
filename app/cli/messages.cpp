#include "app/cli/messages.h"

#include "io/export/table_export.h"
#include "widgets/language.h"

namespace tactus::app {

std::string messageLine(const Text& message) {
    return "tactus: " + io::printable(message.str(widgets::userLanguage())) + '\n';
}

std::string remarksOn(const Result& result) {
    std::string lines;
    for (const Text& warning : result.outcome->warnings()) {
        lines += messageLine(tr("%1: warning: %2").arg(result.request.title()).arg(warning));
    }
    if (const Text failure = result.outcome->failure(); !failure.empty()) {
        lines += messageLine(Text::joined({result.request.title(), failure}, ": "));
    }
    return lines;
}

}  // namespace tactus::app
