// The words of the form, and of the post around it. `Words` in text/patterns.ts describes the lists.

/** The labels of each field. Those of `other` have no place on a sheet. */
export const LABELS = {
  name: '名字 姓名 名稱 角色 人物 角色名 人物名 角色卡 人物卡 pc name character',
  gender: '性別 gender sex',
  race: '種族 種類 品種 race species',
  profession: '職業 profession occupation class job',
  age: '年齡 年紀 age',
  description: `描述 簡介 介紹 外貌 外觀 外表 外型 個性 性格 外貌特徵 外觀特徵 外表特徵 個性特徵 性格特徵
    description desc appearance personality concept`,
  background: '背景 經歷 故事 生平 背景設定 背景介紹 background backstory history bio biography',
  hook: '鉤子 弱點 hook',
  tale: '傳記 tale',
  luckyShots: '幸運一擊 lucky-shot',
  related: `相關 相關特徵 相關技能 寵物相關 寵物特徵 寵物技能 寵物的特徵 寵物的技能 召喚物相關 召喚物特徵 召喚物技能
    召喚獸特徵 召喚獸技能 pet-cliche pet-trait pet-skill`,
  traits: '特徵 技能 專長 能力 特質 特技 屬性骰 cliche trait skill abilities',
  pets: '寵物 夥伴 伙伴 隨從 坐騎 pet sidekick companion familiar shield-mate',
  summons: '召喚 召喚物 召喚獸 召喚道具 summon summonable',
  items: `道具 物品 裝備 持有物 所有物 所持品 所持物 隨身物 背包 行李 戰利品 有加值 無加值 沒有加值 tools tools-of-trade
    tools-of-the-trade item gear equipment inventory possessions belongings loot`,
  other: `玩家 玩家id pl 身高 體重 等級 陣營 信仰 出身 理想 夢想 關係 人際關係 簽名 簽名檔 目標 喜好 興趣 口頭禪 座右銘
    外號 綽號 喜歡 討厭 喜歡的東西 討厭的東西 血型 生日 國籍 補充 稱號 備註 附註 其他 其它 屬性 能力值 金錢 hp mp
    player level height weight alignment note quote stats attributes`,
};
export const BEFORE_LABEL = `角色 人物 特殊 主要 次要 隨身 攜帶 持有 普通 一般 其他 其它 其餘 加值 有加值 無加值 沒有加值 可 的
  character char pc full primary secondary other main proper starting bonus-die`;
export const AFTER_LABEL = '列表 清單 欄 分配 骰 骰子 骰數 點數 名字 名稱 名 list name dice';
export const BUDGET = '共 總共 總合 合計 最多 上限 顆 骰 點 種 個 total max dice point';
/** These end a description, though other labels that have no place on a sheet go on with it. */
export const ASIDES = '備註 附註 玩家 note player';
/** These also name items, so they are labels only before a colon, or in brackets. */
export const KINDS_OF_ITEM = '武器 防具 工具 飾品 消耗品 雜物 weapon armor armour';
/** Labels that also name traits. */
export const TRAIT_LIKE_LABELS = '召喚 外貌 個性 經歷 summon appearance personality history';
/** These open a line that says what the entry above it does. */
export const USE_LABELS = '效果 效能 加值 修正 修正值 說明 用法 用途 使用方法 使用方式 effect use';

export const NOTHING = '無 冇 沒 沒有 木有 未有 略 待補 未定 空 n/a na none none-yet no nil nothing';
export const DENIALS = '沒 沒有 冇 不 不會 未';
export const HAVING = '養 帶 攜帶 召喚 使用 需要 想好';
export const FOR_NOW = '目前 暫 暫時 尚 並 還';

/** Headings and totals, which a number may follow. */
export const HEADINGS = `例 範例 舉例 例子 例如 共 共計 總計 總共 總和 總合 合計 合共 小計 剩 剩餘 剩下 骰 骰數 骰子 總骰數 剩餘骰數
  起始骰數 使用骰數 特徵骰 特徵 技能 等級 年齡 身高 體重 版本 編號 事件 章節 回合 圖 圖片 註 附錄 樓層 頁 規則 步驟 第 基本資料
  角色資料 人物資料 基本設定 角色設定 人物設定 chapter part act scene page episode session round turn step rule example note
  figure version v level lv lvl age total total-dice dice remaining hp mp xp exp ac risus character character-sheet
  risus-character risus-character-sheet my-character new-character`;
export const CHAPTERS = '章 節 幕 話 集 頁 樓 天 回 回合 chapter part act scene episode session round';
export const TOTALS = '共計 共有 總共 合計 總計 總合 總和 總加值 加值合計 加值總計 修正值合計 剩餘 剩下 等等 etc total';
/** Numbers that descriptions give, and that are seldom traits. */
export const FIGURES = `範圍 射程 傷害 冷卻 消耗 持續 上限 最多 最大 難度 生命 生命值 血量 經驗 經驗值 金錢 金幣 聲望 擲
  range damage cost roll difficulty gold`;
/** The starts and the ends of fields that players add to the form. */
export const TOPIC_STARTS = `最愛 最喜 最討 最怕 最擅 擅長 喜歡 喜愛 討厭 害怕 使用 常用 慣用 目前 當前 favorite favourite current goal
  fear likes dislikes quirk flaw motivation status language`;
export const TOPIC_ENDS = '風格 方式 狀態 時間 關係 語言 習慣 值 度 商 項 癖 弱點 優點 缺點 特點';

/** What a forum prints around a post. */
export const BUTTONS = '回覆 回復 答覆 引用 使用道具 舉報 檢舉 點評 評分 支持 反對 收藏 編輯 reply quote report';
export const STAMPS = '只看該作者 發表於 本帖最後由 最後編輯 聲望留言 posted-by posted-on last-edited (edited)';
export const DAYS = '今天 昨天 today-at yesterday-at';
export const BBCODE = `b i s u p color bgcolor backcolor size font quote code url img email list li ul ol center left right align
  indent float spoiler hide collapse table tr td th hr h1 h2 h3 h4 h5 h6 sub sup div`;

/** Words to the other people at the table: those that start a line, and those that stand anywhere. */
export const GREETINGS = "以上 大家好 你好 麻煩 hello hi hey please let-me-know lmk here's here-is ps p.s.";
export const THANKS = '謝謝 感謝 多謝 指教 審核 thanks thank-you gm';
export const PRONOUNS = '我 你 他 她 它 牠 這 那 i he she it we they you her his their my our this there see';
/** Words that say something about a thing, and so do not name one. */
export const REMARKS = '可以 能夠 用來 用於 時候 據說 已經 非常 十分 上面 裡面';
export const REMARK_STARTS = `很 有點 沒有 但 只能 只有 僅 每 very which that who but with from made given used inherited only once
  still mostly slightly a-gift`;
/** A trait after one of these is spoken of, not listed. */
export const MENTIONS = '配合 搭配 結合 連同 想學 學會 參見 with see';
/** What opens a list of loot. */
export const FINDS = '找到 獲得 得到 發現 拿到 撿到 掉落 掉了 有 find found get got receive gain contain hold drop';
