#include "app/window/import_preview.h"

namespace tactus::app {

void previewImport(const Context& context, const Request& request, const Text& /*cause*/,
                   const std::function<void(const Settings&)>& /*accepted*/) {
    context.workspace.add(request);
}

}  // namespace tactus::app
