#include "minipong/storage/preferences.hpp"

#include <nlohmann/json.hpp>

namespace minipong::storage {

namespace {

constexpr int kFormat = 1;
constexpr const char* kFileName = "preferences.json";

} // namespace

Preferences::Preferences(const std::optional<Path>& dataFolder, Problems& problems) {
    if (dataFolder) {
        file_.emplace(*dataFolder / kFileName, kFormat);
        file_->load([this](const Json& document) { choices_ = read(document); }, problems);
    }
}

void Preferences::choose(const std::string& path, const std::string& value, const settings::Layer& file,
                         Problems& problems) {
    const Choice choice{value, file.fingerprintOf(path)};
    change([=](Choices& choices) { choices[path] = choice; }, problems);
}

void Preferences::forget(const std::vector<std::string>& paths, Problems& problems) {
    const auto isNamed = [=](const auto& choice) { return std::ranges::contains(paths, choice.first); };
    change([=](Choices& choices) { std::erase_if(choices, isNamed); }, problems);
}

void Preferences::dropOvertaken(const settings::Layer& file, Problems& problems) {
    std::vector<std::string> overtaken;
    for (const auto& [path, choice] : choices_) {
        if (choice.isOvertakenBy(file.fingerprintOf(path))) {
            overtaken.push_back(path);
        }
    }
    if (!overtaken.empty()) {
        forget(overtaken, problems);
    }
}

settings::Layer Preferences::over(const settings::Layer& file, Problems& problems) const {
    std::vector<std::string> assignments;
    for (const auto& [path, choice] : choices_) {
        if (!choice.isOvertakenBy(file.fingerprintOf(path))) {
            assignments.push_back(path + "=" + choice.value);
        }
    }
    return settings::Layer::fromAssignments(assignments, kFileName, problems);
}

Preferences::Choices Preferences::read(const Json& document) {
    Choices choices;
    for (const auto& [path, choice] : document.at("choices").get_ref<const Json::object_t&>()) {
        choices[path] = {toText(choice.at("value")), toText(choice.at("fileGave"))};
    }
    return choices;
}

void Preferences::change(Edit edit, Problems& problems) {
    edit(choices_);
    unsaved_.push_back(std::move(edit));
    retry(problems);
}

void Preferences::retry(Problems& problems) {
    if (!file_ || unsaved_.empty()) {
        return;
    }
    // The same edits are made to what is on disk, which another copy of the game may have added to.
    Choices stored = choices_;
    const auto compose = [&] {
        for (const Edit& edit : unsaved_) {
            edit(stored);
        }
        Json choices = Json::object();
        for (const auto& [path, choice] : stored) {
            choices[path] = {{"value", parseGameJson({"", choice.value})},
                             {"fileGave", parseGameJson({"", choice.fileGave})}};
        }
        return Json{{"choices", choices}};
    };
    if (file_->update([&](const Json& document) { stored = read(document); }, compose, problems)) {
        unsaved_.clear();
    }
}

} // namespace minipong::storage
