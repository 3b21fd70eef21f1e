/* Mastery by skill, and the wrong ideas that are still being practised. */
#pragma once

#include <adwaita.h>

#include "mastery.h"

#define NIM_TYPE_SKILL_LIST (nim_skill_list_get_type ())
G_DECLARE_FINAL_TYPE (NimSkillList, nim_skill_list, NIM, SKILL_LIST, AdwBin)

void nim_skill_list_refresh (NimSkillList *self, const NimMastery *mastery);

const char *nim_skill_describe (const NimSkillRecord *record);
double nim_skill_fraction (const NimSkillRecord *record);
