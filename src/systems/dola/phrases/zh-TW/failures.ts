import { lookUp } from '../../../../core/data/json.js';
import type { DolaPhrases } from '../types.js';

const SLOTS = { hand: '手上', 'both-hands': '雙手', armour: '防具欄' };

export const failures: DolaPhrases['failures'] = {
  attributeTooLow: (p) => `新角色的${p.attribute}至少要有${p.min}`,
  tooManyPoints: (p) => `新角色只有${p.max}點屬性可以分配，這裡卻用了${p.spent}點`,
  tooManySkills: (p) => `新角色只能自選${p.max}項技能，這裡卻選了${p.count}項`,
  tooFast: (p) => `新角色的移動值最多是${p.max}`,
  overweight: (p) => `道具總重量是${p.load}，但這樣的CON只能攜帶${p.capacity}`,
  attackAndSpell: () => '只能是攻擊或法術其中一種',
  equipmentStack: () => '每件裝備的耐久度各自計算，請一件一件列出',
  reservedItemId: (p) => `「${p.item}」是保留的名稱，不能當作道具的代號`,
  sheetIdDiffers: (p) => `修改${p.target}的角色卡時不能更改代號`,

  moveSpent: (p) => `每回合只能移動一次，${p.actor}已經移動過了`,
  cannotMove: (p) => `${p.actor}受到「${p.cause}」影響，無法移動`,
  cannotAct: (p) => `${p.actor}受到「${p.cause}」影響，無法行動`,
  cannotUseSkills: (p) => `${p.actor}受到「${p.cause}」影響，無法使用技能`,
  notOnMap: (p) => `${p.actor}不在地圖上，不能指定目的地`,
  needsDestination: (p) => `${p.actor}在地圖上，移動時只需要指定目的地的格子`,
  alreadyThere: (p) => `${p.actor}已經在那一格了`,
  cellOccupied: (p) => `（${p.x}，${p.y}）已經有人，不能停在那一格`,
  tooFar: (p) => `${p.actor}的${p.movement}點移動值到不了那裡；敵人會擋路，離開敵人身邊也要多花移動值`,
  outOfRange: (p) => `${p.target}不在${p.range}格的範圍內`,
  needsTarget: () => '攻擊或法術需要指定目標',
  targetAndTargets: () => 'target 和 targets 只能擇一提供',
  tooManyTargets: (p) => `最多只能指定${p.max}個目標`,
  needsAttribute: () => '設定目標值或優劣勢時，必須指定要檢定的屬性',

  unknownSkill: (p) => `${p.actor}沒有學過「${p.skill}」，身上的裝備也沒有附加這項技能`,
  skillKnown: (p) => `${p.actor}已經學會【${p.skill}】了`,
  notEnoughMp: (p) => `【${p.skill}】需要${p.cost}點MP，${p.actor}只有${p.mp}點`,
  notPrepared: (p) =>
    `【${p.skill}】需要準備${p.needed}回合，${p.rounds === 0 ? '目前還沒開始準備' : `目前只準備了${p.rounds}回合`}`,
  alreadyPrepared: (p) => `【${p.skill}】已經可以使用，不需要再準備`,
  busyPreparing: (p) => `${p.actor}正在準備【${p.skill}】，這段期間無法進行其他行動`,
  notPreparing: (p) => `${p.actor}沒有在準備任何行動`,
  unknownFeature: (p) => `${p.actor}沒有「${p.feature}」這項特性`,

  unknownItem: (p) => `${p.actor}身上沒有「${p.item}」`,
  notEnoughItems: (p) => `「${p.item}」只有${p.quantity}個`,
  notAWeapon: (p) => `「${p.item}」不是武器`,
  notEquipped: (p) => `「${p.item}」還沒有裝備上`,
  notEquipment: (p) => `「${p.item}」不是裝備`,
  notUsable: (p) => `「${p.item}」不是可以使用的道具`,
  notForHands: (p) => `「${p.item}」不是拿在手上的裝備`,
  notWorn: (p) => `「${p.item}」要拿在手上，不能穿戴`,
  slotTaken: (p) => `${lookUp(SLOTS, p.slot) ?? `「${p.slot}」部位`}已經沒有空位可以裝備「${p.item}」`,
  armourInCombat: (p) => `戰鬥中只能更換手上的裝備，「${p.item}」是穿在身上的`,
  nothingToChange: () => '這樣不會有任何改變',
  tooHeavy: (p) => `${p.actor}的CON不夠，帶不動「${p.item}」`,
  notDefeated: (p) => `${p.target}還沒倒下，沒有掉落任何東西`,
  notDropped: (p) => `${p.target}沒有掉落「${p.item}」`,
  notAStone: (p) => `「${p.item}」不是強化石`,
  townTooSmall: (p) => `要在等級${p.needed}以上的城鎮才能強化，這裡的等級是${p.level}`,

  shortRestUnfinished: (p) => `短時間休息需要連續安靜${p.needed}分鐘，目前只有${p.minutes}分鐘`,
  longRestUnfinished: (p) =>
    `長時間休息需要${p.needed}分鐘（輕省活動最多計入${p.light}分鐘），目前只累計了${p.minutes}分鐘`,
  longRestInterrupted: (p) =>
    `激烈活動超過${p.strenuous}分鐘，長時間休息已重新計算；需要${p.needed}分鐘，目前只累計了${p.minutes}分鐘`,
  repairNeedsShortRest: () => '應急修復只能在短時間休息時進行；長時間休息本來就會恢復所有HP',
  notResting: (p) => `${p.actor}沒有參加這次休息`,
  nothingToRepair: (p) => `「${p.item}」沒有受損，不需要修復`,
  tooWornToRepair: (p) => `「${p.item}」再修復就會因耐久度歸零而消失`,
};
