#pragma once

#include "chart/patches/PatchEntry.h"
#include "chart/values/Provider.h"

#include <functional>

namespace pw {

/// A place in the effective values: the value, and the path to name as a cause.
struct Setting {
    Value value;
    Path path;

    Setting operator/(const Segment &segment) const { return {value.child(segment), path / segment}; }
    [[nodiscard]] Setting at(const char *dottedPath) const;
    [[nodiscard]] bool isSet() const { return value.isSet(); }
    [[nodiscard]] std::vector<Setting> items() const;
    [[nodiscard]] std::vector<Setting> sortedMembers() const;
    /// The value as a template prints it inside quotes.
    [[nodiscard]] Value text() const { return {value.text(), value.origin()}; }
    /// The value as a template prints it without quotes, read again as YAML.
    [[nodiscard]] Value bare() const;
    /// The provider that the value names, if any.
    [[nodiscard]] std::optional<Provider> asProvider() const { return providerInValues(value.string()); }
    [[nodiscard]] Cause cause() const { return {path, value.origin()}; }
};

/// Collects generated patch entries. It has the entries that both chart generations share.
class PatchWriter {
public:
    /// Operations added from now on go into a new entry.
    void begin(const QString &title, const Setting &cause, const QString &selector = {}, const char *kind = "Pod");
    /// Takes the last entry back if nothing was added to it.
    void dropIfEmpty();

    void verbatim(const Setting &operation);
    void add(const QString &path, const Value &value, const Setting &cause);
    void nodeSelector(const QString &key, const Setting &value);
    void annotation(const QString &key, const Value &value, const Setting &cause);
    void toleration(const Value &toleration, const Setting &cause);
    void secretVolume(const QString &name, const Setting &secret);
    void variable(int container, const QString &name, const Value &value, const Setting &cause);
    void mount(int container, const QString &volume, const Setting &folder);

    void serviceAccount(const Setting &name, const Setting &exemptingAnnotation);
    void azureIdentity(const Setting &provider, const Setting &proxyPort);
    void zoneSelector(const Setting &enabled);
    void keepOffGpuNodes(const Setting &provider);
    void acceleratorSelector(const QString &labelKey, const Setting &labelValue);
    /// `first` and `second` are where `types` came from, in the order of precedence.
    void instanceTypes(const Value &types, const Setting &first, const Setting &second,
                       const std::function<Value(const Value &)> &tolerationOf);
    void ingress(const Setting &address, const Setting &classOverride, const Setting &nginx);
    /// The form before 1.3.0: for Ray and anyscaled alone.
    void awsCredentialsInTwoContainers(const Setting &enabled, const Setting &secret, const Setting &folder);
    void usersPatches(const Setting &list);

    [[nodiscard]] std::vector<PatchEntry> finish();

private:
    std::vector<PatchEntry> m_entries;
};

/// The node label that accelerator patches select on, unless the values name another.
QString standardAcceleratorLabel(std::optional<Provider> provider);

} // namespace pw
