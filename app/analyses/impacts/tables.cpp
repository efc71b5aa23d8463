#include <functional>

#include "app/analyses/columns.h"
#include "app/analyses/impacts/views.h"
#include "app/analyses/impacts/words.h"

namespace tactus::app::impact {
namespace {

using impacts::Event;
using impacts::EventKind;
using layout::Cell;
using layout::Table;

using SharedStudy = std::shared_ptr<const Study>;

Cell cellOf(const Word& word) {
    return word.id.empty() ? Cell() : Cell(word.label);
}

Cell cellOf(const impacts::Criterion& criterion) {
    return criterion ? Cell(*criterion ? tr("pass") : tr("fail")) : Cell();
}

layout::Column timeColumn(const Study& study, std::string id, Text title) {
    return {std::move(id), std::move(title), study.units.time(), study.units.inFrames ? 2 : 4};
}

template <class Item>
Columns<Item> startingWithTrack(const SharedStudy& shared,
                                std::function<std::size_t(const Item&)> trackOf) {
    Columns<Item> columns(shared);
    columns.add({"track", tr("Track")},
                [&study = *shared, trackOf = std::move(trackOf)](const Item& item) {
                    return study.nameOf(trackOf(item));
                });
    return columns;
}

Columns<Event> eventStart(const SharedStudy& shared) {
    auto columns =
        startingWithTrack<Event>(shared, [](const Event& event) { return event.jump.track; });
    columns.addMeasured(timeColumn(*shared, "t", tr("Time")), "t_sigma", &Event::t);
    return columns;
}

Columns<Event> eventColumns(const SharedStudy& shared, const Detection& detection) {
    const Study& study = *shared;
    const Units& units = study.units;
    Columns<Event> columns = eventStart(shared);
    columns.add({"kind", tr("Kind")},
                [](const Event& event) { return cellOf(wordFor(event.kind)); });
    if (study.scene.tracks.size() > 1) {
        columns.add({"other", tr("With")}, [&](const Event& event) {
            return event.kind == EventKind::Pair ? Cell(study.nameOf(event.encounter->other.track))
                                                 : Cell();
        });
    }
    columns.addMeasured({"restitution_normal", tr("Restitution"), "", 3}, "restitution_sigma",
                        [](const Event& event) { return event.contact.restitution; });
    if (study.facts.friction) {
        columns.addMeasured({"friction_lower_bound", tr("Friction ≥"), "", 3}, "friction_sigma",
                            [](const Event& event) { return event.contact.friction; });
        columns.add({"slip", tr("Slip")},
                    [](const Event& event) { return cellOf(wordFor(event.contact.slip)); });
    }
    columns.add({"speed_before", tr("Speed in"), units.speed()}, [&](const Event& event) {
        return units.factor * event.jump.kink.before.velocity.norm();
    });
    columns.add({"speed_after", tr("Speed out"), units.speed()}, [&](const Event& event) {
        return units.factor * event.jump.kink.after.velocity.norm();
    });
    for (std::size_t axis = 0; axis < study.dimensions(); ++axis) {
        const std::string letter(1, "xyz"[axis]);
        columns.add({"normal_" + letter, tr("Normal %1").arg(letter), "", 3},
                    [axis](const Event& event) {
                        return event.contact.normal[static_cast<Eigen::Index>(axis)];
                    });
    }
    columns.add({"normal_from", tr("Normal from")},
                [](const Event& event) { return cellOf(wordFor(event.contact.normalFrom)); });
    if (detection.detector() == impacts::Detector::Wavelet) {
        columns.add({"lipschitz", tr("Exponent"), "", 2},
                    [](const Event& event) { return event.jump.lipschitz; });
    }
    columns.add({"restitution_flag", tr("Flag")},
                [](const Event& event) { return cellOf(wordFor(event.contact.doubt)); });
    columns.add({"manual", tr("Manual")},
                [](const Event& event) { return event.jump.manual ? Cell(tr("manual")) : Cell(); });
    columns.add({"note", tr("Note")}, [](const Event& event) {
        return event.jump.note.empty() ? Cell() : Cell(event.jump.note);
    });
    return columns;
}

Table eventTable(const SharedStudy& shared, std::size_t index) {
    const Study& study = *shared;
    const Detection& detection = study.detections[index];
    const Text title = study.isComparing()
                           ? tr("Events of %1").arg(wordFor(detection.detector()).id)
                           : tr("Events");
    return eventColumns(shared, detection)
        .tableOf(index == 0 ? "events" : "second_events", title, detection.result->events,
                 std::bind_front(eventKey, index));
}

Table pairTable(const SharedStudy& shared) {
    const Study& study = *shared;
    Columns<Event> columns = eventStart(shared);
    columns.add({"other", tr("With")},
                [&](const Event& event) { return study.nameOf(event.encounter->other.track); });
    columns.add({"is_pair", tr("Collision")}, [](const Event& event) {
        return event.kind == EventKind::Pair ? tr("yes") : tr("no");
    });
    columns.addMeasured({"mass_ratio", tr("Mass ratio"), "", 3}, "mass_ratio_sigma",
                        [](const Event& event) { return event.encounter->massRatio; });
    columns.addMeasured({"energy_kept", tr("Energy kept"), "", 3}, "energy_kept_sigma",
                        [](const Event& event) { return event.encounter->energyKept; });
    columns.addMeasured({"momentum_balance", tr("Momentum error"), "", 3}, "momentum_balance_sigma",
                        [](const Event& event) { return event.encounter->momentumBalance; });
    columns.add({"simultaneous", tr("Same time")}, [](const Event&) { return cellOf(true); });
    columns.add({"opposite", tr("Opposite")},
                [](const Event& event) { return cellOf(event.encounter->opposite); });
    columns.add({"approaching", tr("Approaching")},
                [](const Event& event) { return cellOf(event.encounter->approaching); });
    columns.add({"touching", tr("Touching")},
                [](const Event& event) { return cellOf(event.encounter->touching); });
    columns.add({"momentum_conserved", tr("Momentum")},
                [](const Event& event) { return cellOf(event.encounter->momentumConserved); });
    columns.add({"via", tr("Through")}, [&](const Event& event) {
        std::string names;
        for (const std::size_t track : event.encounter->via) {
            names += (names.empty() ? "" : ", ") + study.nameOf(track);
        }
        return names.empty() ? Cell() : Cell(names);
    });
    return columns.tableOf("pairs", tr("Pairs"), study.result().events,
                           std::bind_front(eventKey, 0),
                           [](const Event& event) { return event.encounter != nullptr; });
}

Table stringTable(const SharedStudy& shared) {
    const Study& study = *shared;
    const Units& units = study.units;
    Columns<Event> columns = eventStart(shared);
    columns.addMeasured({"length", tr("Length"), units.length}, "length_sigma",
                        [&](const Event& event) { return units.scaled(event.tether->length); });
    for (std::size_t axis = 0; axis < study.dimensions(); ++axis) {
        const std::string letter(1, "xyz"[axis]);
        columns.add({"pivot_" + letter, tr("Pivot %1").arg(letter), units.length},
                    [&, axis](const Event& event) {
                        return units.factor * event.tether->pivot[static_cast<Eigen::Index>(axis)];
                    });
    }
    columns.add({"pivot_sigma", Text::verbatim("±")},
                [&](const Event& event) { return units.factor * event.tether->pivotSigma; });
    return columns.tableOf("strings", tr("Strings"), study.result().events,
                           std::bind_front(eventKey, 0),
                           [](const Event& event) { return event.tether.has_value(); });
}

Table regimeTable(const SharedStudy& shared) {
    const Study& study = *shared;
    using impacts::Regime;
    auto columns = startingWithTrack<Regime>(shared, &Regime::track);
    columns.add(timeColumn(study, "t0", tr("From")),
                [](const Regime& regime) { return regime.time.from; });
    columns.add(timeColumn(study, "t1", tr("To")),
                [](const Regime& regime) { return regime.time.to; });
    columns.add({"type", tr("Regime")},
                [](const Regime& regime) { return cellOf(wordFor(regime.type)); });
    columns.addMeasured(
        {"acceleration", tr("Acceleration"), study.units.acceleration()}, "acceleration_sigma",
        [&](const Regime& regime) {
            return study.units.scaled({regime.acceleration.norm(), regime.accelerationSigma});
        });
    return columns.tableOf("regimes", tr("Regimes"), study.result().regimes, regimeKey);
}

Table trackTable(const SharedStudy& shared) {
    const Study& study = *shared;
    using impacts::TrackSummary;
    const auto& summaries = study.result().summaries;
    const auto trackOf = [&](const TrackSummary& summary) {
        return static_cast<std::size_t>(&summary - summaries.data());
    };
    auto columns = startingWithTrack<TrackSummary>(shared, trackOf);
    columns.add({"events", tr("Events"), "", 0},
                [](const TrackSummary& summary) { return static_cast<double>(summary.events); });
    columns.addMeasured({"restitution", tr("Mean restitution"), "", 3}, "restitution_sigma",
                        &TrackSummary::restitution);
    columns.addMeasured(
        {"gravity", tr("Acceleration in flight"), study.units.acceleration()}, "gravity_sigma",
        [&](const TrackSummary& summary) { return study.units.scaled(summary.gravity); });
    columns.add({"noise", tr("Noise"), study.units.length},
                [&study, trackOf](const TrackSummary& summary) {
                    return study.units.factor * study.main().scan(trackOf(summary)).noise;
                });
    return columns.tableOf("tracks", tr("Tracks"), summaries);
}

Table comparisonTable(const SharedStudy& shared) {
    const Study& study = *shared;
    using impacts::Agreement;
    const auto eventOf = [&](const Agreement& each, std::size_t side) -> const Event* {
        const auto index = side == 0 ? each.first : each.second;
        return index ? &study.detections[side].result->events[*index] : nullptr;
    };
    const auto finderOf = [](const Agreement& each) -> std::size_t { return each.first ? 0 : 1; };
    const auto nameOf = [&](std::size_t side) {
        return wordFor(study.detections[side].detector()).id;
    };
    auto columns = startingWithTrack<Agreement>(
        shared, [=](const Agreement& each) { return eventOf(each, finderOf(each))->jump.track; });
    columns.add({"found_by", tr("Found by")}, [=](const Agreement& each) {
        return each.first && each.second ? tr("both") : tr("only %1").arg(nameOf(finderOf(each)));
    });
    for (const std::size_t side : {0, 1}) {
        columns.add(timeColumn(study, "t_" + nameOf(side), tr("Time by %1").arg(nameOf(side))),
                    [=](const Agreement& each) {
                        return eventOf(each, side) ? eventOf(each, side)->t.value : missing;
                    });
    }
    for (const std::size_t side : {0, 1}) {
        columns.add(
            {"restitution_" + nameOf(side), tr("Restitution by %1").arg(nameOf(side)), "", 3},
            [=](const Agreement& each) {
                return eventOf(each, side) ? eventOf(each, side)->contact.restitution.value
                                           : missing;
            });
    }
    return columns.tableOf(
        "comparison", tr("Comparison"), study.comparison, [&study, finderOf](std::size_t i) {
            const Agreement& each = study.comparison[i];
            return eventKey(finderOf(each), each.first ? *each.first : *each.second);
        });
}

}  // namespace

std::vector<Table> tablesOf(const SharedStudy& shared) {
    const Study& study = *shared;
    std::vector<Table> tables;
    const auto addUnlessEmpty = [&](Table table) {
        if (!table.rows.empty()) {
            tables.push_back(std::move(table));
        }
    };
    if (study.isComparing()) {
        tables.push_back(comparisonTable(shared));
    }
    for (std::size_t detection = 0; detection < study.detections.size(); ++detection) {
        tables.push_back(eventTable(shared, detection));
    }
    addUnlessEmpty(eventColumns(shared, study.main())
                       .tableOf("rejected", tr("Rejected"), study.result().rejected, rejectedKey));
    if (!study.isComparing()) {
        addUnlessEmpty(pairTable(shared));
        addUnlessEmpty(stringTable(shared));
        tables.push_back(trackTable(shared));
        addUnlessEmpty(regimeTable(shared));
    }
    return tables;
}

}  // namespace tactus::app::impact
