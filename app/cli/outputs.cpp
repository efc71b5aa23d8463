#include "app/cli/outputs.h"

#include <algorithm>

#include "analysis/core/error.h"
#include "io/output_checks.h"
#include "io/output_file.h"

namespace tactus::app {
namespace {

struct Destination {
    std::filesystem::path path;
    bool isFolder = false;
};

std::vector<Destination> destinationsOf(const Invocation& invocation) {
    std::vector<Destination> all;
    all.reserve(invocation.outputs.size() + invocation.exports.size());
    for (const auto& output : invocation.outputs) {
        all.push_back({.path = output});
    }
    for (const auto& [kind, target] : invocation.exports) {
        if (kind->kind != Export::Kind::Printed) {
            all.push_back({.path = target, .isFolder = kind->kind == Export::Kind::Folder});
        }
    }
    return all;
}

}  // namespace

void checkOutputs(const Invocation& invocation) {
    Paths earlier;
    for (const auto& [path, isFolder] : destinationsOf(invocation)) {
        for (const auto& other : earlier) {
            if (io::isSameFile(other, path)) {
                throw UsageError(tr("The outputs “%1” and “%2” are the same file.")
                                     .arg(other.string())
                                     .arg(path.string()));
            }
        }
        earlier.push_back(path);
        if (isFolder) {
            io::checkWritableFolder(path);
        } else {
            io::checkWritableFile(path);
        }
    }
}

void protectInputs(const Invocation& invocation, const Streams& streams, Paths inputs) {
    inputs.push_back(invocation.preset);
    if (std::ranges::find(invocation.files, "-") != invocation.files.end()) {
        inputs.push_back(streams.inFile);
    }
    for (const Destination& destination : destinationsOf(invocation)) {
        io::refuseToReplace(destination.path, inputs);
    }
}

}  // namespace tactus::app
