// The words for things and their amounts. `Words` in text/patterns.ts describes the lists.

/** Things that help one kind of roll. */
export const GEAR = {
  defend: '盾 盾牌 甲 鎧 盔 護符 護腕 護具 護身符 防具 *shield armor armour *mail helm helmet buckler',
  attack: `劍 刀 槍 弓 弩 斧 錘 矛 棍 棒 鞭 鐮 戟 爪 杖 銃 砲 炮 鏢 匕首 拳套 武器 左輪 *sword *blade dagger *knife knives *axe *bow
    spear mace *hammer club *gun pistol revolver rifle cutlass rapier sabre saber whip *staff sickle weapon`,
  dodge: '靴 鞋 靴子 斗篷 披風 boots shoes cloak cape',
  heal: '藥 藥水 藥草 醫 繃帶 聖徽 聖印 bandage medi* first-aid heal*',
};
/** The ends of the names of other things that people carry. */
export const THINGS = `帽 袍 衣 裝 套 符 戒 環 鍊 鏈 墜 珠 石 玉 鏡 燈 燭 書 冊 本 簿 卷 圖 信 紙 筆 袋 包 箱 盒 瓶 壺 杯 鍋 繩 索 具 器 機 錶
  盤 鈴 琴 笛 傘 扇 匙 針 箭 矢 彈 劑 糧 酒 幣 戒指 照片 火把 卷軸 繩子 蘋果 rope potion ring amulet kit bag map torch lantern`;
/** A summon whose name ends in one of these is an item. */
export const SUMMONED_GEAR = '劍 刀 槍 弓 弩 斧 錘 矛 盾 鎧 杖 *sword *blade shield spear armor armour';

/** Measure words that count whatever follows them. */
export const CONTAINERS = '瓶 份 包 袋 罐 捆 盒 壺 桶 箱 碗 杯';
/** Measure words that also start names: 三面鏡, 七支刀, 三件套. */
export const COUNTERS = '個 把 支 枝 塊 張 條 本 件 顆 枚 根 雙 套 卷 組 面 串 盞 頂 副 發 片 隻 粒 柄 束 疊 盤';
/** These count only some things. Before others they describe them: 六發左輪, 二十面骰. */
export const COUNTED_BY = { 發: '彈 箭 矢', 面: '盾 旗 鼓 牌 鏡子' };
export const NUMBER_WORDS = 'two three four five six seven eight nine ten eleven twelve';
/** After a number, these make it a size, a time or a price. */
export const UNITS = `年 歲 月 日 天 世紀 小時 分鐘 秒 公尺 公分 公斤 公升 公里 米 呎 吋 尺 元 倍 ' " foot feet ft meter metre m cm mm km yard
  inch inches mile league lb pound kg gauge handed sided shooter shot year yr month week day hour minute`;
export const OCCURRENCES = '次 回合 點 個 名 位 人 種 把 層 級 time';
export const DICE_WORDS = '骰 骰子 骰數 顆骰 顆骰子 枚骰 枚骰子 個骰 個骰子 點骰數 dice die';
