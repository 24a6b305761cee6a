/* Why an instance has no solution: some of its givens that are impossible already, or a weighting
 * of its lines. */
#pragma once

#include "board/weighting.h"
#include "solve/run/settings.h"

/* From a minimal explanation no given can be dropped. If the budget ends first, it is the smallest
 * found so far, and there is no error, provided that the caller knows the instance to have no
 * solution. Release the explanation even after a failure. */
bool nq_find_explanation(const nq_instance *instance, const nq_settings *settings,
                         nq_instance *explanation, bool *is_minimal, nq_budget *budget,
                         nq_error *error);

/* Fails with NQ_ERROR_GAVE_UP if there is none. So it does where a glance sees that there is no
 * solution, since a few givens then say more, unless the engine `weights` is named. Release the
 * weighting even after a failure. */
bool nq_find_weighting(const nq_instance *instance, const nq_settings *settings,
                       nq_weighting *weighting, nq_budget *budget, nq_error *error);
