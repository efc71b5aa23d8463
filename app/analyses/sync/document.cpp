#include <array>
#include <nlohmann/json.hpp>

#include "app/analyses/sync/result.h"

namespace tactus::app {
namespace {

constexpr double perMillion = 1e6;

// In the order of their enumerations.
constexpr std::array statusWords{"consistent", "inconclusive", "inconsistent"};
constexpr std::array suspectWords{"cut",   "copy",    "other-event", "band-disagreement",
                                  "speed", "replaced"};
constexpr std::array resultWords{"passed", "not-made", "doubtful", "failed"};

template <class Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// A list with one value for each of `count` indices.
Json listOf(std::size_t count, const std::function<Json(std::size_t)>& valueAt) {
    Json list = Json::array();
    for (std::size_t i = 0; i < count; ++i) {
        list.push_back(valueAt(i));
    }
    return list;
}

Json squareOf(std::size_t count, const std::function<double(std::size_t, std::size_t)>& valueAt) {
    return listOf(count, [&](std::size_t i) {
        return listOf(count, [&](std::size_t j) { return valueAt(i, j); });
    });
}

void addPosition(Json& json, const std::optional<sound::Position>& known,
                 const std::optional<sound::Placed>& placed) {
    json["position_m"] = placed ? Json(placed->position) : orNull(known);
    json["position_sigma_m"] = placed && !placed->given ? Json(placed->sigma) : Json();
}

Json editJson(const sound::Edit& edit) {
    return {{"at_s", edit.at},           {"at_sigma_s", edit.atSigma},
            {"removed_s", edit.removed}, {"removed_sigma_s", edit.removedSigma},
            {"certain", edit.certain},   {"or_in_device", orNull(edit.orIn)}};
}

Json mismatchesJson(const sound::Alignment& alignment, std::size_t recording) {
    Json list = Json::array();
    for (const sound::Mismatch& mismatch : alignment.mismatches) {
        if (mismatch.recording == recording) {
            list.push_back({{"from_s", mismatch.stretch.from},
                            {"to_s", mismatch.stretch.to},
                            {"replaced", mismatch.isReplaced},
                            {"or_in_device", orNull(mismatch.orIn)}});
        }
    }
    return list;
}

Json deviceJson(const SyncResult& result, std::size_t i) {
    const sound::Recording& recording = result.inputs->recordings[i];
    const sound::Clock& clock = result.timeline->clocksFromFirst[i];
    const auto ifPlaced = [&](double value) { return clock.root == 0 ? value : missing; };
    const std::vector<sound::Rival>& rivals = result.alignment->rivals[i];
    const sound::Verdict::Watch& watch = result.verdict.watches[i];
    Json json{{"file", result.inputs->files[i].string()},
              {"rate_hz", recording.source->rate()},
              {"duration_s", recording.duration()},
              {"snr_db", recording.snrDb},
              {"offset_s", ifPlaced(clock.offset)},
              {"offset_sigma_s", ifPlaced(clock.offsetSigma)},
              {"drift_ppm",
               std::isnan(clock.paceSigma) ? missing : ifPlaced(perMillion * (clock.pace - 1))},
              {"drift_sigma_ppm", ifPlaced(perMillion * clock.paceSigma)},
              {"group_first", clock.root},
              {"offset_in_group_s", clock.offset},
              {"rival_offsets", listOf(rivals.size(),
                                       [&](std::size_t k) {
                                           return Json{{"offset_s", clock.offset + rivals[k].shift},
                                                       {"strength", rivals[k].strength}};
                                       })},
              {"edits",
               listOf(clock.edits.size(), [&](std::size_t k) { return editJson(clock.edits[k]); })},
              {"mismatches", mismatchesJson(*result.alignment, i)},
              {"smallest_detectable_cut_s", watch.smallestCut},
              {"checked_from_s", watch.watched.from},
              {"checked_to_s", watch.watched.to}};
    addPosition(json, result.scene.devices[i],
                result.located ? result.located->devices[i] : std::nullopt);
    if (result.located) {
        const sound::TrueClock& own = result.located->clocks[i];
        json["clock"] = {{"offset_s", own.offset},
                         {"offset_sigma_s", own.offsetSigma},
                         {"drift_ppm", perMillion * own.drift},
                         {"drift_sigma_ppm", perMillion * own.driftSigma}};
    }
    return json;
}

void addMatrices(Json& json, std::size_t count, double hertz,
                 const std::function<double(std::size_t, std::size_t)>& dt) {
    json["dt_s"] = squareOf(count, dt);
    json["cycles"] =
        squareOf(count, [&](std::size_t i, std::size_t j) { return dt(i, j) * hertz; });
    json["phase_deg"] = squareOf(
        count, [&](std::size_t i, std::size_t j) { return sound::phaseDegrees(dt(i, j), hertz); });
}

/// `source` is the index among the located sources.
Json delaysJson(const SyncResult& result, const sound::Delays& delays, std::size_t source) {
    const std::size_t count = delays.size();
    Json json{{"arrivals_s", delays.arrivals()},
              {"arrivals_sigma_s", listOf(count, [&](std::size_t i) { return delays.sigma(i); })}};
    addMatrices(json, count, result.bandSettings.centres.front(),
                [&](std::size_t i, std::size_t j) { return delays.pair(i, j).dt; });
    json["dt_sigma_s"] =
        squareOf(count, [&](std::size_t i, std::size_t j) { return delays.pair(i, j).sigma; });
    json["coherence"] =
        squareOf(count, [&](std::size_t i, std::size_t j) { return delays.pair(i, j).coherence; });
    json["fit"] = {{"rms_residual_s", delays.rmsResidual()}, {"rejected_pairs", Json::array()}};
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = i + 1; j < count; ++j) {
            if (delays.pair(i, j).rejected) {
                json["fit"]["rejected_pairs"].push_back({i, j});
            }
        }
    }
    const std::vector<sound::Triangle> triangles = sound::trianglesOf(delays);
    json["triangles"] = listOf(triangles.size(), [&](std::size_t k) {
        return Json{{"devices", triangles[k].recordings}, {"residual_s", triangles[k].residual}};
    });
    addPosition(json, sound::positionAt(result.scene.sources, source),
                result.located ? result.located->sources[source] : std::nullopt);
    return json;
}

Json bandJson(const sound::BandMeasurement& band, const sound::Delays& delays) {
    Json json{{"centre_hz", band.centre},
              {"agreement_s", band.agreement()},
              {"late_by_s",
               listOf(delays.size(), [&](std::size_t i) { return band.arrivals[i].lateBy; })}};
    addMatrices(json, delays.size(), band.centre, [&](std::size_t i, std::size_t j) {
        return delays.pair(i, j).dt + band.refinement(i, j);
    });
    return json;
}

Json soundJson(const SyncResult& result, std::size_t k) {
    const sound::SharedSound& shared = result.timeline->sounds[k];
    const auto& bands = (*result.bands)[k];
    Json json = delaysJson(result, shared.delays, k);
    json["likeness"] =
        listOf(shared.hearings.size(), [&](std::size_t i) { return shared.hearings[i].likeness; });
    json["bands"] = listOf(bands.size(),
                           [&](std::size_t band) { return bandJson(bands[band], shared.delays); });
    json["manual"] = shared.isManual();
    json["note"] = shared.note.empty() ? Json() : Json(shared.note);
    return json;
}

Json overlapJson(const SyncResult& result) {
    if (!*result.overlap) {
        return nullptr;
    }
    Json json = delaysJson(result, (*result.overlap)->delays, result.timeline->sounds.size());
    json["duration_s"] = (*result.overlap)->stretch.length();
    return json;
}

Json linkJson(const sound::Link& link) {
    const std::vector<sound::DelayPoint> points = link.points();
    const auto column = [&](double sound::DelayPoint::*member) {
        return listOf(points.size(), [&](std::size_t k) { return points[k].*member; });
    };
    return {{"devices", {link.tie.a, link.tie.b}},
            {"evidence", link.waveform.isShared ? "waveform"
                         : link.rhythm.isRich   ? "rhythm"
                                                : "few-sounds"},
            {"coherence", link.waveform.peak.coherence},
            {"shared_s", link.sharedSeconds()},
            {"steady", link.waveform.line.steady},
            {"scatter_s", link.waveform.line.scatter},
            {"t_s", column(&sound::DelayPoint::time)},
            {"delay_s", column(&sound::DelayPoint::lag)}};
}

Json intervalJson(const sound::Interval& interval) {
    return {{"events", {interval.sound, interval.sound + 1}},
            {"interval_s", interval.measured},
            {"difference_s", interval.difference},
            {"limit_s", interval.limit}};
}

Json flightJson(const sound::Flight& flight) {
    return {{"distance_m", flight.distance},
            {"time_s", flight.time()},
            {"time_range_s", {flight.seconds.from, flight.seconds.to}},
            {"speed_m_per_s", flight.speed()},
            {"speed_range_m_per_s", {flight.speeds().from, flight.speeds().to}}};
}

Json locatedJson(const sound::Located& located) {
    return {{"placed", located.refusal.empty()},
            {"reason", located.refusal.empty() ? Json() : Json(located.refusal.str())},
            {"more_sounds_needed", orNull(located.soundsNeeded)},
            {"frame", located.freeFrame ? "free" : "given"},
            {"scatter_s", located.scatter}};
}

Json suspectsJson(const std::vector<sound::Suspect>& suspects) {
    return listOf(suspects.size(), [&](std::size_t k) {
        return Json{{"device", suspects[k].recording},
                    {"kind", suspectWords[static_cast<std::size_t>(suspects[k].kind)]},
                    {"evidence", suspects[k].evidence.str()}};
    });
}

Json verdictJson(const sound::Verdict& verdict) {
    const auto check = [&](std::size_t k) {
        const sound::Check& one = verdict.checks[k];
        return Json{
            {"check", one.id},      {"result", resultWords[static_cast<std::size_t>(one.result)]},
            {"figure", one.figure}, {"limit", one.limit},
            {"unit", one.unit},     {"explanation", one.explanation.str()}};
    };
    return {{"status", statusWords[static_cast<std::size_t>(verdict.status)]},
            {"reason", verdict.reason.str()},
            {"suspects", suspectsJson(verdict.suspects)},
            {"doubts", suspectsJson(verdict.doubts)},
            {"not_checked", listOf(verdict.unchecked.size(),
                                   [&](std::size_t k) { return verdict.unchecked[k].str(); })},
            {"smallest_detectable_cut_s", verdict.smallestCut},
            {"checks", listOf(verdict.checks.size(), check)}};
}

}  // namespace

Json syncDocument(const SyncResult& result) {
    const auto& links = result.alignment->links;
    return {{"verdict", verdictJson(result.verdict)},
            {"reference", result.timeline->reference},
            {"sound_speed_m_per_s", result.scene.soundSpeed},
            {"devices",
             listOf(result.inputs->size(), [&](std::size_t i) { return deviceJson(result, i); })},
            {"groups", sound::groupsOf(result.timeline->clocks)},
            {"copies", result.alignment->copies()},
            {"events", listOf(result.timeline->sounds.size(),
                              [&](std::size_t k) { return soundJson(result, k); })},
            {"overlap", overlapJson(result)},
            {"intervals", listOf(result.intervals.size(),
                                 [&](std::size_t k) { return intervalJson(result.intervals[k]); })},
            {"flight", result.flight ? flightJson(*result.flight) : Json()},
            {"locate", result.located ? locatedJson(*result.located) : Json()},
            {"links", listOf(links.size(), [&](std::size_t k) { return linkJson(links[k]); })}};
}

}  // namespace tactus::app
