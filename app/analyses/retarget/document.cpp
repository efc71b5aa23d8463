#include <nlohmann/json.hpp>

#include "app/analyses/retarget/run.h"
#include "io/script/script_file.h"

namespace tactus::app {
namespace {

Json errorsDocument(const retarget::Errors& errors) {
    return {{"contactM", worstOf(errors.contactM)},
            {"penetrationM", worstOf(errors.penetrationM)},
            {"styleRmsM", rmsOf(errors.styleM)},
            {"reachFracRms", rmsOf(errors.reach)},
            {"accelerationRatio", errors.accelerationRatio}};
}

Json contactDocument(const RetargetRun& run, const retarget::ContactResult& contact) {
    constexpr std::array statusWords{"kept", "moved", "unreachable", "missed"};
    const contacts::Span& span = run.spanOf(contact);
    Json grip;
    if (contact.grip) {
        grip = {{"alongM", contact.grip->along},
                {"azimuthDeg", contact.grip->azimuthDeg},
                {"movedM", contact.movedM}};
    }
    return {{"span", contact.span},
            {"effector", span.pairing.effector},
            {"type", wordFor(span.type)},
            {"t0", span.t0},
            {"t1", span.t1},
            {"status", statusWords[static_cast<std::size_t>(contact.status)]},
            {"errorM", contact.errorM},
            {"copiedErrorM", contact.copiedErrorM},
            {"shortfallCm", 100 * contact.shortfallM},
            {"grip", grip}};
}

Json bodyDocument(const contacts::Take& take) {
    Json bones = Json::object();
    for (const contacts::Joint joint : contacts::allJoints) {
        if (joint != parentOf(joint) && take.has(joint) && take.has(parentOf(joint))) {
            bones[std::string(nameOf(joint))] = retarget::boneLength(take, parentOf(joint), joint);
        }
    }
    return {{"statureM", take.statureM}, {"bonesM", bones}};
}

}  // namespace

Json retargetDocument(const RetargetRun& run) {
    const Json script = io::scriptDocument(run.source.script, run.source.take->placement);
    Json document{{"frames", run.result.solved.take.size()},
                  {"assumptions", Json::array()},
                  {"source", bodyDocument(*run.source.take)},
                  {"body", bodyDocument(run.result.solved.take)},
                  {"pole", script.value("pole", Json())},
                  {"audit", script.at("audit")},
                  {"errors", errorsDocument(run.result.solved.errors)},
                  {"copiedRotations", errorsDocument(run.result.copied.errors)},
                  {"contacts", Json::array()}};
    for (const Text& assumption : run.assumptions) {
        document["assumptions"].push_back(assumption.str());
    }
    for (const retarget::ContactResult& contact : run.result.contacts) {
        document["contacts"].push_back(contactDocument(run, contact));
    }
    return document;
}

}  // namespace tactus::app
