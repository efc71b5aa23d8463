#pragma once

#include <vector>

#include "analysis/layout/figure.h"
#include "app/analyses/spans/result.h"

// The words and looks of a script's parts.
namespace tactus::app {

/// The result in a sentence, then the audit's verdict.
Text answerOf(const contacts::Script& script);
Text auditVerdictOf(const contacts::Script& script);
/// What was assumed, and what could not be told.
std::vector<Text> notesOn(const SpansResult& result);

Text labelOf(contacts::ContactType type);
Text labelOf(contacts::HeightRel height);
Text labelOf(contacts::Finding::Kind kind);
Text labelOf(contacts::Trigger::Source source);
/// "Left hand + Right hand", or that nothing bears the weight.
Text bearersLabel(const std::vector<contacts::Pairing>& bearers);

/// Each type has a colour and a marker of its own, and those that may slide are hatched.
layout::Style lookOf(contacts::ContactType type);

}  // namespace tactus::app
