#include <nlohmann/json.hpp>

#include "app/analyses/conversions.h"
#include "app/analyses/impacts/views.h"
#include "app/analyses/impacts/words.h"

namespace tactus::app::impact {
namespace {

using impacts::Estimate;
using impacts::Event;

/// Builds an object without the search for each key and the deep copies on growth that an ordered
/// Json makes, which dominate the time for thousands of events.
class Fields {
public:
    explicit Fields(std::size_t room) { fields_.reserve(room); }

    Fields& add(std::string_view key, Json value) {
        fields_.emplace_back(key, std::move(value));
        return *this;
    }
    Fields& add(const std::string& key, const std::string& sigmaKey, Estimate estimate) {
        return add(key, estimate.value).add(sigmaKey, estimate.sigma);
    }
    Json finish() { return std::move(fields_); }

private:
    Json::object_t fields_;
};

Json verdictOf(const impacts::Criterion& criterion) {
    return criterion ? Json(*criterion) : Json();
}

/// Writes the parts of a document in the study's units.
class Writer {
public:
    explicit Writer(const Study& study)
        : study_(study),
          units_(study.units),
          tangentialKey_("tangential_dv_" + (units_.length.empty() ? "px" : units_.length) +
                         "_per_" + units_.time()) {}

    [[nodiscard]] Json events(const std::vector<Event>& events, const Detection& detection) const {
        Json::array_t list;
        list.reserve(events.size());
        for (const Event& event : events) {
            list.push_back(eventJson(event, detection));
        }
        return list;
    }

    [[nodiscard]] Json event(std::size_t index) const {
        return eventJson(study_.result().events[index], study_.main());
    }

    [[nodiscard]] Json regime(std::size_t index) const {
        const impacts::Regime& regime = study_.result().regimes[index];
        Fields fields(regime.tether ? 8 : 4);
        fields.add("track", study_.nameOf(regime.track))
            .add("t0", regime.time.from)
            .add("t1", regime.time.to)
            .add("type", wordFor(regime.type).id);
        addTether(fields, regime.tether, regime.track);
        return fields.finish();
    }

    [[nodiscard]] Json tracks() const {
        Json::array_t list;
        for (std::size_t track = 0; track < study_.scene.tracks.size(); ++track) {
            const impacts::TrackSummary& summary = study_.result().summaries[track];
            const impacts::TrackScan& scan = study_.main().scan(track);
            constexpr std::array conditions{"usable", "too-short", "motionless"};
            list.push_back(
                Fields(11)
                    .add("name", study_.nameOf(track))
                    .add("condition", conditions.at(static_cast<std::size_t>(scan.condition)))
                    .add("noise", units_.factor * scan.noise)
                    .add("history", historyJson(scan.history))
                    .add("events", summary.events)
                    .add("restitution", "restitution_sigma", summary.restitution)
                    .add("restitution_count", summary.restitutionCount)
                    .add("flight_acceleration", scaled(summary.flightAcceleration, track))
                    .add("gravity", "gravity_sigma", units_.scaled(summary.gravity))
                    .finish());
        }
        return list;
    }

    [[nodiscard]] Json surfaces() const {
        Json::array_t list;
        for (const impacts::FittedSurface& surface : study_.result().surfaces) {
            list.push_back(Fields(6)
                               .add("track", study_.nameOf(surface.track))
                               .add("normal", components(surface.normal, surface.track))
                               .add("normal_sigma_deg", degrees(surface.normalSigma))
                               .add("from", scaled(surface.extent.from, surface.track))
                               .add("to", scaled(surface.extent.to, surface.track))
                               .add("contacts", surface.contacts)
                               .finish());
        }
        return list;
    }

    [[nodiscard]] Json comparison() const {
        const Detection& second = study_.detections.back();
        Json::array_t matches;
        for (const auto& [inFirst, inSecond] : study_.comparison) {
            const Event& event =
                inFirst ? study_.result().events[*inFirst] : second.result->events[*inSecond];
            const Detection& finder = inFirst ? study_.main() : second;
            matches.push_back(
                Fields(5)
                    .add("track", study_.nameOf(event.jump.track))
                    .add("t", event.t.value)
                    .add("found_by", inFirst && inSecond ? "both" : wordFor(finder.detector()).id)
                    .add("first", inFirst ? Json(*inFirst) : Json())
                    .add("second", inSecond ? Json(*inSecond) : Json())
                    .finish());
        }
        const auto [both, onlyFirst, onlySecond] = study_.agreementCounts();
        return Fields(7)
            .add("second_detector", wordFor(second.detector()).id)
            .add("second_k", thresholdOf(second))
            .add("both", both)
            .add("only_first", onlyFirst)
            .add("only_second", onlySecond)
            .add("matches", std::move(matches))
            .add("second_events", events(second.result->events, second))
            .finish();
    }

    static double thresholdOf(const Detection& detection) {
        return detection.detector() == impacts::Detector::V1 ? missing : detection.k;
    }

private:
    static Json historyJson(const impacts::TrackHistory& history) {
        return Fields(7)
            .add("repeated", history.repeated)
            .add("frame_rate", history.frameRate)
            .add("dropped", Json(history.dropped))
            .add("interpolated", history.interpolated)
            .add("clipped", history.clipped)
            .add("smoothed_samples", history.smoothing.samples)
            .add("swaps", Json(history.swaps))
            .finish();
    }

    [[nodiscard]] Json components(const Vector3& vector, std::size_t track) const {
        const std::size_t dimensions = study_.scene.tracks[track].dimensions();
        return vector.allFinite() ? Json(Json::array_t(vector.data(), vector.data() + dimensions))
                                  : Json();
    }

    [[nodiscard]] Json scaled(const Vector3& vector, std::size_t track) const {
        return components(units_.factor * vector, track);
    }

    void addTether(Fields& fields, const std::optional<impacts::Tether>& tether,
                   std::size_t track) const {
        if (tether) {
            fields.add("pivot", scaled(tether->pivot, track))
                .add("pivot_sigma", units_.factor * tether->pivotSigma)
                .add("length", "length_sigma", units_.scaled(tether->length));
        }
    }

    [[nodiscard]] Json criteria(const impacts::Encounter& encounter) const {
        return Fields(8)
            .add("simultaneous", true)
            .add("opposite", encounter.opposite)
            .add("approaching", encounter.approaching)
            .add("touching", verdictOf(encounter.touching))
            .add("momentum_conserved", verdictOf(encounter.momentumConserved))
            .add("delay", encounter.delay)
            .add("misalignment_deg", degrees(encounter.misalignment))
            .add("distance", units_.factor * encounter.distance)
            .finish();
    }

    void addEncounter(Fields& fields, const Event& event) const {
        const impacts::Encounter& encounter = *event.encounter;
        const impacts::Jump& other = encounter.other;
        if (event.kind != impacts::EventKind::Pair) {
            fields.add("not_paired", Fields(2)
                                         .add("other", study_.nameOf(other.track))
                                         .add("criteria", criteria(encounter))
                                         .finish());
            return;
        }
        Json::array_t via;
        for (const std::size_t track : encounter.via) {
            via.emplace_back(study_.nameOf(track));
        }
        fields.add("other", study_.nameOf(other.track))
            .add("mass_ratio", "mass_ratio_sigma", encounter.massRatio)
            .add("other_v_before", scaled(other.kink.before.velocity, other.track))
            .add("other_v_after", scaled(other.kink.after.velocity, other.track))
            .add("other_unseen_before", encounter.unseenBefore)
            .add("momentum_balance", "momentum_balance_sigma", encounter.momentumBalance)
            .add("energy_kept", "energy_kept_sigma", encounter.energyKept)
            .add("via", std::move(via))
            .add("criteria", criteria(encounter));
    }

    [[nodiscard]] Json eventJson(const Event& event, const Detection& detection) const {
        const impacts::Kink& kink = event.jump.kink;
        const impacts::ContactFigures& contact = event.contact;
        const std::size_t track = event.jump.track;
        const double toAlpha =
            std::isnan(thresholdOf(detection)) ? missing : detection.signalFactor(units_);
        const Vector3 sigmaBefore = kink.covariance.diagonal().head<3>().cwiseSqrt();
        const Vector3 sigmaAfter = kink.covariance.diagonal().tail<3>().cwiseSqrt();
        const Estimate tangential = units_.scaled(contact.tangentialJump);
        Fields fields(event.encounter || event.tether ? 40 : 28);
        fields.add("track", study_.nameOf(track))
            .add("kind", wordFor(event.kind).id)
            .add("t", "t_sigma", event.t)
            .add("duration", kink.duration > 0 ? kink.duration : missing)
            .add("position", scaled(kink.position, track))
            .add("alpha_peak", toAlpha * kink.statistic)
            .add("alpha_threshold", toAlpha * detection.scan(track).threshold.heightAt(detection.k))
            .add("normal", components(contact.normal, track))
            .add("normal_sigma_deg", degrees(contact.normalSigma))
            .add("normal_from", wordFor(contact.normalFrom).id)
            .add("v_before", scaled(kink.before.velocity, track))
            .add("v_before_sigma", scaled(sigmaBefore, track))
            .add("v_after", scaled(kink.after.velocity, track))
            .add("v_after_sigma", scaled(sigmaAfter, track))
            .add("approach_speed", "approach_speed_sigma", units_.scaled(contact.approachSpeed))
            .add("restitution_normal", "restitution_sigma", contact.restitution)
            .add("restitution_flag", textOrNull(wordFor(contact.doubt).id))
            .add(tangentialKey_, "tangential_dv_sigma", tangential)
            .add("friction_lower_bound", "friction_sigma", contact.friction)
            .add("slip", textOrNull(wordFor(contact.slip).id))
            .add("manual", event.jump.manual);
        if (detection.detector() == impacts::Detector::Wavelet) {
            fields.add("lipschitz", event.jump.lipschitz);
        }
        if (!event.jump.note.empty()) {
            fields.add("note", event.jump.note);
        }
        if (event.encounter) {
            addEncounter(fields, event);
        }
        addTether(fields, event.tether, track);
        return fields.finish();
    }

    const Study& study_;
    const Units& units_;
    std::string tangentialKey_;
};

}  // namespace

Json documentOf(const Study& study) {
    const Writer writer(study);
    const Units& units = study.units;
    Json::array_t notes;
    for (const Text& note : notesOf(study)) {
        notes.emplace_back(note.str());
    }
    Fields fields(11);
    fields.add("answer", answerOf(study).str())
        .add("notes", std::move(notes))
        .add("detector", wordFor(study.main().detector()).id)
        .add("k", Writer::thresholdOf(study.main()))
        .add("units", textOrNull(units.length))
        .add("time_unit", units.time())
        .add("scale", units.scale.known() ? Fields(3)
                                                .add("metres_per_unit", "sigma", units.scale)
                                                .add("from", units.scaleFrom)
                                                .finish()
                                          : Json())
        .add("tracks", writer.tracks())
        .add("surfaces", writer.surfaces())
        .add("comparison", study.isComparing() ? writer.comparison() : Json())
        .add("rejected", writer.events(study.result().rejected, study.main()));
    return fields.finish();
}

std::vector<LongList> longListsOf(const Study& study) {
    const Writer writer(study);
    return {{"events", study.result().events.size(), std::bind_front(&Writer::event, writer)},
            {"regimes", study.result().regimes.size(), std::bind_front(&Writer::regime, writer)}};
}

}  // namespace tactus::app::impact
