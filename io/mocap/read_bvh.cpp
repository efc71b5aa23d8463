#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "analysis/core/error.h"
#include "analysis/core/rig.h"
#include "io/mocap/formats.h"

namespace tactus::io {
namespace {

/// Enough of a wrong word to recognise it in a message.
constexpr std::size_t quotedLetters = 40;

/// The words of a BVH file, with the line that each is on.
class BvhWords {
public:
    BvhWords(std::string_view text, const std::filesystem::path& file) : rest_(text), file_(file) {}

    [[noreturn]] void fail(const Text& cause) const { throw InputError(file_, line_, cause); }

    bool atEnd() {
        for (; !rest_.empty() && isSpace(rest_.front()); rest_.remove_prefix(1)) {
            const bool loneReturn = rest_.front() == '\r' && !rest_.starts_with("\r\n");
            line_ += rest_.front() == '\n' || loneReturn ? 1 : 0;
        }
        return rest_.empty();
    }

    bool atEndOfLine() {
        const std::size_t before = line_;
        return atEnd() || line_ != before;
    }

    /// In lower case. `due` says what the file lacks if it ends here.
    std::string keyword(const char* due) {
        if (atEnd()) {
            fail(tr("The file is cut short: it ends where %1 is due.").arg(due));
        }
        return lowerCase(take(wordLength()).substr(0, quotedLetters));
    }

    void expect(const char* due) {
        if (const std::string found = keyword(due); found != lowerCase(due)) {
            fail(tr("Expected %1, but found \"%2\".").arg(due).arg(found));
        }
    }

    /// A word that ends in a colon, which a space may precede or a number follow.
    void expectLabel(const char* due) {
        atEnd();
        const std::string label = lowerCase(due);
        if (lowerCase(rest_.substr(0, label.size())) != label) {
            expect(due);
        }
        take(label.size());
        if (!atEnd() && rest_.front() == ':') {
            take(1);
        }
    }

    /// The rest of the line, which may hold spaces, up to an opening brace.
    std::string name() { return std::string(withoutPadding(take(rest_.find_first_of("{\r\n")))); }

    double number() {
        if (atEnd()) {
            fail(tr("The file is cut short: it ends where a number is due."));
        }
        const char* end = rest_.data() + rest_.size();
        double value = 0;
        const auto [stop, error] =
            fast_float::from_chars(rest_.data() + (rest_.front() == '+' ? 1 : 0), end, value);
        if (error != std::errc() || (stop != end && !isSpace(*stop)) ||
            !std::isfinite(static_cast<float>(value))) {
            fail(tr("\"%1\" is not a number.")
                     .arg(std::string(rest_.substr(0, std::min(wordLength(), quotedLetters)))));
        }
        take(stop - rest_.data());
        return value;
    }

    [[nodiscard]] std::size_t bytesLeft() const { return rest_.size(); }

private:
    static bool isSpace(unsigned char letter) { return letter <= ' '; }

    [[nodiscard]] std::size_t wordLength() const {
        return std::find_if(rest_.begin(), rest_.end(), isSpace) - rest_.begin();
    }

    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    const std::filesystem::path& file_;
    std::size_t line_ = 1;
};

std::vector<Rig::Channel> readBvhChannels(BvhWords& words) {
    constexpr int mostChannels = 6;
    const double count = words.number();
    if (count < 0 || count > mostChannels || count != std::floor(count)) {
        words.fail(tr("A joint has %1 channels, and only 0 to 6 can be read.").arg(count));
    }
    std::vector<Rig::Channel> channels;
    while (channels.size() < count) {
        const std::string word = words.keyword("Xrotation");
        const auto* found = std::ranges::find(bvhChannelNames, word, lowerCase);
        if (found == bvhChannelNames.end()) {
            words.fail(tr("\"%1\" is not a position or rotation channel.").arg(word));
        }
        channels.push_back(static_cast<Rig::Channel>(found - bvhChannelNames.begin()));
    }
    return channels;
}

Rig::Bone readBoneHead(BvhWords& words, const Rig& rig, int parent, bool isEndSite) {
    if (rig.bones.size() == maxCapturePoints) {
        words.fail(tr("It has more than %1 joints, which is the limit.").arg(maxCapturePoints));
    }
    Rig::Bone bone{.name = words.name(), .parent = parent, .isEndSite = isEndSite};
    constexpr std::size_t longestName = 1000;
    if (bone.name.size() > longestName) {
        words.fail(tr("A joint's name has more than %1 letters.").arg(longestName));
    }
    if (isEndSite) {
        bone.name = rig.bones[parent].name + "_End";
    }
    words.expect("{");
    words.expect("OFFSET");
    for (double& component : bone.offset) {
        component = words.number();
    }
    return bone;
}

Rig readHierarchy(BvhWords& words) {
    Rig rig;
    words.expect("HIERARCHY");
    int open = -1;
    while (true) {
        const char* due = open >= 0 ? "}" : rig.bones.empty() ? "ROOT" : "MOTION";
        const std::string word = words.keyword(due);
        const bool inJoint = open >= 0 && !rig.bones[open].isEndSite;
        if (open < 0 ? word == "root" : inJoint && (word == "joint" || word == "end")) {
            rig.bones.push_back(readBoneHead(words, rig, open, word == "end"));
            open = static_cast<int>(rig.bones.size()) - 1;
        } else if (inJoint && word == "channels" && open + 1 == std::ssize(rig.bones)) {
            rig.bones[open].channels = readBvhChannels(words);
        } else if (word != lowerCase(due)) {
            words.fail(tr("Expected %1, but found \"%2\".").arg(due).arg(word));
        } else if (open >= 0) {
            open = rig.bones[open].parent;
        } else {
            return rig;
        }
    }
}

/// Reads whole frames to the end of the file, and says whether part of another followed them.
bool readFrames(BvhWords& words, Rig& rig, const std::filesystem::path& file,
                const Progress& progress) {
    const std::size_t width = rig.channelCount();
    const std::size_t bytes = words.bytesLeft();
    constexpr std::size_t framesPerReport = 256;
    for (; width > 0 && !words.atEnd(); ++rig.frames) {
        if (rig.frames % framesPerReport == 0) {
            progress.report(1 - static_cast<double>(words.bytesLeft()) / bytes);
            checkCaptureSize(rig.bones.size(), rig.frames, file);
        }
        for (std::size_t channel = 0; channel < width; ++channel) {
            if (words.atEnd()) {
                rig.motion.resize(rig.frames * width);
                return true;
            }
            rig.motion.push_back(static_cast<float>(words.number()));
        }
        if (!words.atEndOfLine()) {
            words.fail(tr("Frame %1 does not have the %2 values that the skeleton declares.")
                           .arg(rig.frames + 1)
                           .arg(width));
        }
    }
    return false;
}

}  // namespace

Capture parseBvh(std::string_view text, const std::filesystem::path& file,
                 const Progress& progress) {
    BvhWords words(withoutByteOrderMark(text), file);
    Rig rig = readHierarchy(words);
    words.expectLabel("Frames");
    const double declared = words.number();
    checkCaptureSize(rig.bones.size(), declared, file);
    words.expect("Frame");
    words.expectLabel("Time");
    rig.frameTime = words.number();

    const double expectedValues = std::max(declared, 0.0) * rig.channelCount();
    rig.motion.reserve(std::min<std::size_t>(expectedValues, words.bytesLeft() / 2));
    const bool unfinished = readFrames(words, rig, file, progress.part(0, 0.5));
    // Several exporters count one frame too many.
    if (rig.frames + 1 < declared) {
        words.fail(tr("The file is cut short: it declares %1 frames and holds %2.")
                       .arg(declared, 10)
                       .arg(rig.frames));
    }
    if (rig.frames > 1 && !isFrameRate(1 / rig.frameTime)) {
        throw InputError(file, tr("The frame time, %1 s, cannot be right.").arg(rig.frameTime));
    }
    Provenance source{.format = "BVH"};
    if (unfinished) {
        source.warnings.push_back(tr("The unfinished last frame was dropped."));
    } else if (rig.frames != declared) {
        source.warnings.push_back(frameCountWarning(declared, rig.frames));
    }
    if (rig.frames == 0) {
        appendFrame(rig, restPose(rig));
    }
    Capture capture = captureOf(std::move(rig), 0, progress.part(0.5, 1));
    capture.points.source = std::move(source);
    return capture;
}

}  // namespace tactus::io
