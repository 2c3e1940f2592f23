/* A page of all the medals on a list of maps. */
#pragma once

#include "screens/menus/map_list.h"
#include "ui/ui.h"

/* The list must outlive the page. */
void medals_open(Ui *ui, const MapList *maps);
