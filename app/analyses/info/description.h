#pragma once

#include "app/analyses/analysis.h"
#include "app/analyses/info/contents.h"

namespace tactus::app {

Json infoDocument(const FileContents& contents);
layout::Layout infoLayout(const FileContents& contents);

}  // namespace tactus::app
