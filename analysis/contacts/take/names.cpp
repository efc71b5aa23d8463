#include "analysis/contacts/take/names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

namespace tactus::contacts {
namespace {

// Skeletons: Mixamo, MotionBuilder, CMU, Poser and DAZ, Biovision, Bandai Namco, 3ds Max Biped,
// Character Creator, Unreal, Unity and VRM, Rigify, Xsens, Kinect, SMPL, OpenPose, MediaPipe.
// Marker sets: Plug-in Gait, Helen Hayes, OpenSim, BTS Davis, CAST and IOR, Qualisys, OptiTrack.
constexpr std::array<KnownNames, 14> nameTable{{
    {"hips", "hips hip pelvis midhip hipcenter spinebase root",
     "asi+asis+ias+fwt+waistfront+psi+psis+ips+bwt+waistback+sacr*+vsacr* pelvis+pelv*+pv* s2 "
     "hips hip+hjc+gtr+troc*"},
    {"chest", "upperchest chestupper chest thorax spine2 spine02 spine3 t8 spinemid torso spine",
     "strn+sternum+ster+sxs+xiph*+t10+t8+tv7+chest+spinemid ta1+ta2+ta3 thorax"},
    {"neck", "neck neck1 neck01 necklower lowerneck neck* spineshoulder",
     "c7+cv7+spinetop+clav+sjn+ij neck clavicle+cla"},
    {"head", "head head1 ear nose",
     "fhd+bhd+headfront+headback+headside+temple+ear head+tophead+headtop+head*"},
    {"Shoulder", "upperarm uparm arm shldr shldrbend humerus armupper upperarm* shoulder",
     "sjc sho+shoulder+should+acr+acro*+sae+shouldertop+ac shoulder*"},
    {"Elbow", "elbow forearm forearmbend lowerarm loarm lowarm radius armlower lowerarm*",
     "ejc elb+elbow*+lel+mel+hle+hme+melb+le+me"},
    {"Hand", "wrist hand", "wjc wra+wrb+wrist*+wri+faradius+faulna+rsp+usp+lw+mw hand+hand*+fin"},
    {"Hip", "upleg upperleg thigh thighbend femur legupper upperleg* hip leg",
     "hjc hip+hipjc gtr+gtro+gt+troc*+tro+ftc+grtroc* asi+asis+ias+fwt+waistfront+psi+psis+ips+"
     "bwt+waistback pv1+pv2+pv3"},
    {"Knee", "knee shin calf lowerleg loleg lowleg tibia shank leglower lowerleg* leg",
     "kjc kne+knee+knee1+kneelat+kneemed+kneeout+kneein+latknee+medknee+knm+mkne+lfc+mfc+fle+fme+"
     "lk+mk knee* th1+th2+th3+tb1+tb2+tb3+sk1+sk2+sk3+sh1+sh2+sh3+thigh*+shank*"},
    {"Foot", "ankle foot talus",
     "ajc ank+ankle*+latank*+medank*+mank+med+mma+lmal+mmal+mal+mall*+fal+tam+la+ma"},
    {"Heel", "heel*+calcn", "hee+heel*+cal+cal1+cal2+calc+calca*+calcn+fcc+fcp+ca+pca+*heel"},
    {"Toe", "toe*+ball+bigtoe+smalltoe+footindex foot",
     "toe*+*toe+mt*+met+met1+met2+met5+meta*+1mt*+2mt*+5mt*+1met*+5met*+d1m*+d5m*+fm1+fm2+fm5+"
     "fmh+smh+vmh+mh1+mh2+mh5+hlx+hal+hallux+forefoot*"},
    {"Midfoot", "midfoot*", "midfoot*+ft1+ft2+ft3+ft4+foot*+fmt+p1m*+p5m*"},
    {"HandTip", "handtip middle1 handmiddle1 index1 handindex1 index hand",
     "fin+finger*+hm2+handout+hand+hand2"},
}};

/// Words that rigs put round the names of their bones.
bool isDecoration(const std::string& word) {
    static const std::set<std::string> words{"bip",   "bip01", "bip001", "bip02",    "mixamorig",
                                             "def",   "org",   "cc",     "j",        "c",
                                             "joint", "jnt",   "bone",   "skeleton", "character1"};
    return words.contains(word);
}

std::optional<Side> sideNamed(const std::string& word) {
    if (word == "left" || word == "l" || word == "lt") {
        return Side::Left;
    }
    if (word == "right" || word == "r" || word == "rt") {
        return Side::Right;
    }
    return std::nullopt;
}

/// Split at punctuation and where a capital follows a small letter, in lower case.
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    unsigned char before = ' ';
    for (const unsigned char letter : name) {
        if (std::isalnum(letter) != 0) {
            if (std::isalnum(before) == 0 ||
                (std::isupper(letter) != 0 && std::islower(before) != 0)) {
                words.emplace_back();
            }
            words.back() += static_cast<char>(std::tolower(letter));
        }
        before = letter;
    }
    return words;
}

/// Most names may start with one of these, as in foot_l and foot_r, and it is still no prefix.
bool isLimbWord(const std::string& word) {
    return word == "arm" || word == "leg" || word == "foot";
}

void dropSharedPrefixes(std::vector<std::vector<std::string>>& names) {
    constexpr int longestPrefix = 4;
    for (int round = 0; round < longestPrefix; ++round) {
        std::map<std::string, std::size_t> counts;
        for (const auto& words : names) {
            if (words.size() > 1 && !sideNamed(words.front()) && !isLimbWord(words.front())) {
                ++counts[words.front()];
            }
        }
        const std::size_t most = std::max<std::size_t>(2, names.size() * 2 / 3);
        for (auto& words : names) {
            if (words.size() > 1 && counts[words.front()] > most) {
                words.erase(words.begin());
            }
        }
    }
}

}  // namespace

std::optional<std::string_view> PointName::partOn(Side wanted) const {
    if (side) {
        return side == wanted ? std::optional<std::string_view>(part) : std::nullopt;
    }
    for (const std::string_view prefix : {nameOf(wanted), nameOf(wanted).substr(0, 1)}) {
        if (part.starts_with(prefix)) {
            return std::string_view(part).substr(prefix.size());
        }
    }
    return std::nullopt;
}

std::vector<PointName> parseNames(const std::vector<std::string>& names) {
    std::vector<PointName> parsed;
    std::vector<std::vector<std::string>> words;
    for (const std::string& name : names) {
        const std::size_t start = name.find_last_of(":|") + 1;
        parsed.push_back({.subject = name.substr(0, start == 0 ? 0 : start - 1)});
        words.push_back(wordsOf(std::string_view(name).substr(start)));
    }
    dropSharedPrefixes(words);
    for (std::size_t index = 0; index < names.size(); ++index) {
        PointName& name = parsed[index];
        for (const std::string& word : words[index]) {
            if (!name.side && sideNamed(word)) {
                name.side = sideNamed(word);
            } else if (!isDecoration(word)) {
                name.part += word;
            }
        }
    }
    return parsed;
}

const KnownNames& knownNames(std::string_view role) {
    return *std::ranges::find(nameTable, role, &KnownNames::role);
}

std::string_view markerOnlyNames() {
    return "asi+asis+ias+psi+psis+ips+fwt+sacr*+vsacr*+waistfront+c7+hee+cal+fcc+ank+mt*+met+"
           "fm1+fm5+ft1+hlx+forefoot*";
}

}  // namespace tactus::contacts
