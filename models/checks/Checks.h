#pragma once

#include "chart/schema/Validation.h"
#include "checks/Report.h"

namespace pw {

/// Runs every check. Findings come in file and line order, with secrets masked. Costly, and incomplete if stopped.
Findings runChecks(const Analysis &analysis, const Surroundings &surroundings = {}, const std::stop_token &stop = {});

/// Only what makes Helm misread or ignore part of a readable file. It is quick.
Findings misreadParts(const Analysis &analysis, const Surroundings &surroundings);

/// Where the values disagree with this cloud resource, whether or not they are meant for it.
Findings mismatchesWith(const Analysis &analysis, const CloudResource &resource);

// The checks, in the order in which they run: causes before their effects.
void checkReading(Report &report);
void checkFileForm(Report &report);
void checkCarriers(Report &report);
void checkChartVersion(Report &report);
void checkKeys(Report &report);
void checkPlaceholders(Report &report);
void checkRefusals(Report &report);
void checkValueTypes(Report &report);
void checkIdentity(Report &report);
void checkLayerConflicts(Report &report);
void checkCloudResource(Report &report);
void checkNetworking(Report &report);
void checkChartTraps(Report &report);
void checkOperator(Report &report);
void checkInstanceTypes(Report &report);
void checkAccelerators(Report &report);
void checkPatchForm(Report &report);
void checkSelectors(Report &report);
void checkPatchedObjects(Report &report);
void checkOtherCloud(Report &report);
void checkFit(Report &report);

/// A key that is missing is no certain fault where a HelmRelease or an Application gets values from elsewhere.
void allowForUnreadValues(Findings &findings, const Values &values);
/// Holds the values against one cloud resource.
void compareWithResource(Report &report, const CloudResource &resource);

/// Reports what is wrong with a part of the values that goes to Kubernetes as it is.
void reportViolations(Report &report, const Path &path, const Violations &violations);

/// Reports one violation whose faulty node the user wrote at `path`, with its fix if it has one.
void reportViolation(Report &report, const Path &path, const Violation &violation, const QString &message);

/// For a text that a template prints bare.
QString unquotedByChartAdvice();

/// Whether the text stands in for a value that is still to come, as `<id>`, `changeme` and `${ID}` do.
bool isPlaceholder(const QString &text);

/// The sentence that offers a near spelling, with a space before it; empty if there is none.
QString didYouMean(const QString &near);

} // namespace pw
