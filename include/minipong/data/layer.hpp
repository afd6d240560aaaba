#pragma once

#include "minipong/data/json.hpp"
#include "minipong/data/settings.hpp"

#include <map>
#include <memory>

namespace minipong::data {

/// The valid values that one source gives: a file, the options, or the command line.
class Layer {
public:
    Layer() = default;

    /// Reports bad values and unknown keys under the name `source`, and leaves them out.
    static Layer read(const Json& document, const std::string& source, Problems& problems);

    /// From KEY=VALUE words, where VALUE is JSON or else a string.
    static Layer fromAssignments(const std::vector<std::string>& assignments, const std::string& source,
                                 Problems& problems);

    /// Applies the general values, then those for the mode of `settings`.
    void applyTo(Settings& settings) const;

    /// Whether it gives a general value for `path`, or for anything below it.
    bool gives(std::string_view path) const;

    /// All that it gives for `path`, in general and for each mode, as a text to compare.
    std::string fingerprintOf(const std::string& path) const;

    /// By declared path.
    using Values = std::map<std::string, std::shared_ptr<const Json>, std::less<>>;

private:
    Values general_;
    EnumArray<game::Mode, Values> perMode_;
};

} // namespace minipong::data
